// Prints the calls that the tests make of one function, with the right answers, and whether the buggy program errs.
const { isDeepStrictEqual } = require('node:util');
const { runInNewContext } = require('node:vm');

const load = (file) => require(`${process.cwd()}/${file}`);
const name = process.argv[2];
const solution = load('solution.js');
const buggy = load('buggy.js')[name];
const right = solution[name];
const calls = [];

function buggyGives(args, answer) {
  try {
    const given = runInNewContext('run()', { run: () => buggy(...structuredClone(args)) }, { timeout: 500 });
    return isDeepStrictEqual(given, answer);
  } catch {
    return false;
  }
}

const written = (value) => JSON.stringify(value) ?? 'undefined';
solution[name] = (...args) => {
  const answer = right(...structuredClone(args));
  calls.push({ args: args.map(written), answer: written(answer), fails: !buggyGives(args, answer) });
  return answer;
};
load('solution.test.js');
process.on('exit', () => console.log('CALLS', JSON.stringify(calls)));
