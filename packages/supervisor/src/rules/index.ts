// Everything here is pure and free of clocks and Node imports, so that a workflow engine can replay it.
export * from './attempts.js';
export * from './decide.js';
export * from './gates.js';
export * from './journal.js';
export * from './moves.js';
export * from './owed-turns.js';
export * from './pauses.js';
export * from './plan.js';
export type * from './rules.js';
export * from './state.js';
