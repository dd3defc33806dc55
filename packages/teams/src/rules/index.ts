// Pure, like the supervisor's rules: no clocks and no Node imports.
export * from './policy.js';
export * from './score.js';
