export { commandCheck } from './command-check/command-check.js';
export type { Language } from './scan/languages.js';
export { type LintOptions, lintCheck } from './lint/lint-check.js';
export { neededScanners } from './scan/programs.js';
export { type MutationOptions, mutationCheck } from './mutation/mutation-check.js';
export { type SecurityOptions, securityCheck } from './security/security-check.js';
export * from './suites/index.js';
export type { TestCheckOptions } from './test-check/context.js';
export { testCheck } from './test-check/test-check.js';
