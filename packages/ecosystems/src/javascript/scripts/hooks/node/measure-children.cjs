// A test that gives a Node program an environment of its own would leave out what measures it.
const childProcess = require('node:child_process');
const { syncBuiltinESMExports } = require('node:module');
const { join } = require('node:path');

const PRELOAD = `--require ${JSON.stringify(join(__dirname, 'coverage.cjs'))}`;

/** `words` are the program and its arguments. Other programs keep exactly the environment that they were given. */
function withMeasuring(words, env) {
  const { NODE_OPTIONS = '' } = env;
  if (NODE_OPTIONS.includes(__dirname) || !/\bnode\b|\.[cm]?js\b/.test(words.join(' '))) return env;
  return { ...env, NODE_OPTIONS: `${PRELOAD} ${NODE_OPTIONS}`.trim() };
}

for (const name of ['spawn', 'spawnSync', 'fork', 'execFile', 'execFileSync', 'execSync']) {
  childProcess[name] = new Proxy(childProcess[name], {
    apply(start, self, given) {
      const words = given.flat().filter((word) => typeof word === 'string');
      const changed = given.map((each) => (each?.env ? { ...each, env: withMeasuring(words, each.env) } : each));
      return Reflect.apply(start, self, changed);
    },
  });
}
syncBuiltinESMExports();
