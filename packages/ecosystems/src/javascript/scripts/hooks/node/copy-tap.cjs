const report = require('./report.cjs');

const declaresTap = (chunk) => /^\s*TAP version \d/.test(String(chunk.slice(0, 20)));
const isTapeLoaded = () => Object.keys(require.cache).some((file) => file.includes('/node_modules/tape/'));

function watch(stream, runner) {
  const write = stream.write.bind(stream);
  let copy;
  stream.write = (chunk, ...rest) => {
    if (!copy && declaresTap(chunk)) {
      copy = report.textWriter(isTapeLoaded() ? 'tape' : runner);
      report.enterRunner();
    }
    copy?.(chunk);
    return write(chunk, ...rest);
  };
  return stream;
}

/** Copies this process's output to a report, from the line that declares it to be TAP. */
module.exports = function copyTap(runner) {
  const stdout = Object.getOwnPropertyDescriptor(process, 'stdout');
  if (!stdout.get) return;
  let stream;
  // Opening stdout changes how a shared pipe behaves, so wait until the program does it.
  const get = () => (stream ??= watch(stdout.get.call(process), runner));
  Object.defineProperty(process, 'stdout', { configurable: true, enumerable: true, get });
};
