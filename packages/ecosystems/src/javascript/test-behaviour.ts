import type { TestBehaviour } from '../contracts/test-behaviour.js';

/** Declarations, settings, and components whose script is only a part of the file. */
const NOT_A_MODULE = /\.d\.[cm]?ts$|\.config\.[^/]*$|\.(vue|svelte)$/;

export const testBehaviour: TestBehaviour = {
  breakingLine: (file) => (NOT_A_MODULE.test(file) ? undefined : "throw new Error('broken on purpose');"),
  // The last is a test with no body.
  declaresSkip: /failing|runIf|\bx(it|test|describe)\b|\bit\([^,]*\)/i,
  foreignFrame: /^\s*at .*(node:|node_modules|<anonymous>\)?$)/,

  installAdvice(program, command) {
    if (program === 'pnpm' || program === 'yarn') return `\`npm install --global ${program}\``;
    const manager = /^(npm|pnpm|yarn) /.exec(command)?.[1];
    return manager && `\`${manager} install\``;
  },
};
