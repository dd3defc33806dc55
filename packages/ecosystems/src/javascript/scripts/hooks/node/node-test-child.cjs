// Loaded into the process that node:test starts for each test file.
const { writeSync } = require('node:fs');
const { basename, resolve } = require('node:path');
const report = require('./report.cjs');

const file = resolve(process.argv[1] ?? '');
const isChosen = !report.run.files || report.run.files.includes(file) || file.includes('/signoff-ts/');
if (!isChosen) process.exit(0);
report.enterRunner();

// Tests that an early exit cuts off appear in no report, so the exit itself has to count as a failure.
const exit = process.exit.bind(process);
process.exit = function (code) {
  const caller = String(new Error().stack).split('\n')[2] ?? '';
  const isAllowed = /node:|node_modules/.test(caller) || caller.includes(basename(file));
  if (isAllowed || Number(code ?? process.exitCode ?? 0) !== 0) return exit(code);
  writeSync(2, `process.exit() ended the tests early,${caller}\n`);
  return exit(1);
};
