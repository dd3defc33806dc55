export { commandCheck } from './command-check/command-check.js';
export type { Language } from './quality/languages.js';
export { type LintOptions, lintCheck } from './quality/lint/lint-check.js';
export { type QualityTool, missingQualityTools } from './quality/missing-tools.js';
export { type MutationOptions, mutationCheck } from './quality/mutation/mutation-check.js';
export { type SecurityOptions, securityCheck } from './quality/security/security-check.js';
export * from './suites/index.js';
export type { TestCheckOptions } from './test-check/judge/trial.js';
export { testCheck } from './test-check/test-check.js';
