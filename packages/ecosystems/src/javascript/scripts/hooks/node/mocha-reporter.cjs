// Mocha's JSON reporter writes to a file only from version 9, and leaves nothing after a hang.
const report = require('./report.cjs');

function identity(test) {
  return { file: test.file ?? test.parent?.file, name: test.titlePath?.().join(' > ') ?? test.fullTitle() };
}

/** Takes out the tests of every other file. Mocha passes over a suite that has none left. */
function keepOnly(files, suite) {
  suite.tests = suite.tests.filter((test) => files.includes(identity(test).file));
  for (const inner of suite.suites) keepOnly(files, inner);
}

module.exports = function Reporter(runner) {
  if (report.run.files && runner.suite) keepOnly(report.run.files, runner.suite);
  const write = report.eventWriter('mocha');
  const isChosen = (test) => (runner._grep?.test(test.fullTitle()) ?? true) !== Boolean(runner._invert);

  runner.on('start', () => {
    runner.suite?.eachTest?.((test) => {
      if (isChosen(test)) write('found', identity(test));
    });
  });
  runner.on('test', (test) => write('start', identity(test)));
  runner.on('pass', (test) => write('passed', identity(test)));
  runner.on('pending', (test) => write('skipped', identity(test)));
  runner.on('fail', (test, error) => {
    write('failed', { ...identity(test), broken: test.type === 'hook', message: String(error?.stack ?? error) });
  });
  runner.on('end', () => write('end'));
};
