import type * as commander from 'commander';

// Commander is CommonJS. An `import` would go through its wrapper and scan it for exports, on every start.
const load = process.getBuiltinModule('node:module').createRequire(import.meta.url);

export const { Command, InvalidArgumentError, Option } = load('commander') as typeof commander;
export type Command = commander.Command;
