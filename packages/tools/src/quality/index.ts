export type { Language } from './languages.js';
export { type LintOptions, lintCheck } from './lint/lint-check.js';
export { type QualityTool, missingQualityTools } from './missing-tools.js';
export { type MutationOptions, mutationCheck } from './mutation/mutation-check.js';
export { type SecurityOptions, securityCheck } from './security/security-check.js';
