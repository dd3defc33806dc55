// The runners that are Node programs. `script` matches the runner's own, and `prepare` returns more arguments for it.
const copyTap = require('./copy-tap.cjs');
const report = require('./report.cjs');

const hasArgument = (pattern) => process.argv.some((word) => pattern.test(word));

const WATCH_FLAG = /^--watch(All)?(=true)?$/;

function dropArguments(...patterns) {
  const [program, script, ...rest] = process.argv;
  const kept = rest.filter((word) => !patterns.some((pattern) => pattern.test(word)));
  process.argv.splice(0, Infinity, program, script, ...kept);
}

const vitest = {
  script: /\/(\.bin\/vitest|vitest\/vitest\.mjs)$/,
  prepare({ files, bail }) {
    dropArguments(WATCH_FLAG, /^-w$/);
    if (/^(watch|dev)$/.test(process.argv[2])) process.argv[2] = 'run';
    const flags = ['--reporter=default', '--reporter=json', `--outputFile.json=${report.path('vitest')}`];
    if (!hasArgument(/^(run|--run|--no-watch|--watch=false)$/)) flags.push('--run');
    if (bail && !hasArgument(/^--bail/)) flags.push('--bail=1');
    if (files && !hasArgument(/^--passWithNoTests$/)) flags.push('--passWithNoTests=true');
    return [...flags, ...(files ?? [])];
  },
};

const jest = {
  script: /\/(\.bin\/jest|jest(-cli)?\/bin\/jest(\.js)?|react-scripts\/scripts\/test(\.js)?)$/,
  prepare({ files }) {
    dropArguments(WATCH_FLAG, /^--watchAll=false$/);
    const flags = ['--json', '--watchAll=false', `--outputFile=${report.path('jest')}`];
    if (!files) return flags;
    const patterns = files.map((file) => file.replace(/[^\w/-]/g, '.'));
    return [...flags, '--passWithNoTests', '--coverage=false', ...patterns];
  },
};

const mocha = {
  script: /\/(\.bin|mocha\/bin)\/_?mocha(\.js)?$/,
  prepare({ bail, extraFile }) {
    dropArguments(WATCH_FLAG, /^-w$/);
    // Mocha takes one reporter.
    const theirs = process.argv.findIndex((word) => /^(-R|--reporter)(=|$)/.test(word));
    if (theirs > 0) process.argv.splice(theirs, process.argv[theirs].includes('=') ? 1 : 2);
    const flags = ['--no-watch', '--reporter', require.resolve('./mocha-reporter.cjs'), ...(bail ? ['--bail'] : [])];
    return extraFile?.startsWith(`${process.cwd()}/`) ? [...flags, extraFile] : flags;
  },
};

const ava = {
  script: /\/(\.bin\/ava|ava\/(entrypoints\/)?cli\.m?js)$/,
  prepare() {
    dropArguments(WATCH_FLAG, /^-w$/);
    copyTap('ava');
    return hasArgument(/^(-t|--tap)$/) ? [] : ['--tap'];
  },
};

const tap = {
  script: /\/(\.bin\/tap|tap\/(bin\/run\.js|dist\/esm\/run\.mjs))$/,
  prepare() {
    copyTap('tap');
    return [];
  },
};

/** It starts `node --test` itself, so it is no runner. */
function stopTsxWatching(script) {
  if (/\/(\.bin\/tsx|tsx\/dist\/cli\.mjs)$/.test(script) && hasArgument(/^--test$/)) dropArguments(WATCH_FLAG);
}

module.exports = { runners: [vitest, jest, mocha, ava, tap], stopTsxWatching };
