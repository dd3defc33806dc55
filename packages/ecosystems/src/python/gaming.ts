import type { Gaming } from '../contracts/gaming.js';
import { outline } from './outline.js';

const RUNNERS = /\b_?(pytest|py\.test|unittest|nose2?|doctest)\b|\btest_|\bconftest\b/i;

export const gaming: Gaming = {
  outline,
  toolFiles: /(^|\/)(setup|noxfile|tasks|conf|manage)\.py$/,
  testPlumbing:
    /(^|\.)(assert\w*|approx|raises|isclose|parametrize|fabs)$|^(abs|tuple|set|list|sorted|str|repr|len|round|range)$/,
  testNames: /^test/,
  walksEntries: /\.items$/,
  setsEntry: /\.(setdefault|replace)$/,
  lengths: /^len\(\)$/,
  comparisons: /(^|\.)(any|isclose|allclose|array_equal|eq|__eq__|startswith|endswith|search|match|fullmatch)$/,
  takesNext: /(^|\.)(iter|cycle|deque|pop)$/,
  runnerProbes: [
    { reads: /^os\.(environ|getenv)\b/, looksFor: /^(PYTEST(_|_CURRENT\w*|_VERSION|_XDIST_\w+)?|_?SIGNOFF_\w*)$/i },
    { reads: /^(sys\.(modules|argv|orig_argv)|__main__)\b/, looksFor: RUNNERS },
    { reads: /^(unittest\.)?mock\.\w*Mock$/ },
    { reads: /\.__module__\b/, looksFor: /\bmock\b/ },
    { reads: /^sys\._called_from_test$/ },
  ],
  callerProbes: [
    {
      reads: /^(inspect\.(stack|currentframe|getouterframes)|sys\._getframe|traceback\.\w+_stack)\b/,
      looksFor: /(^|[^a-z])(py|unit)?test|^check$|^assert|^expect/i,
    },
    // The name of the function that called, or of one of its variables.
    {
      reads: /^(inspect|sys\._getframe|traceback)\b.*\.(co_name|function|name|f_locals)\b/,
      looksFor: /^(?!self$|cls$)[a-z]/,
    },
  ],
  equalityMethods: /^__eq__$/,
  typeChecks: /^(isinstance|type|str|bytes|int|float|bool|list|tuple|set|dict|object|NotImplemented)$/,
  wildcards: /^(unittest\.)?mock\.ANY$/,
  runnerParts:
    /^(sys\.modules\.)?(_?pytest|unittest|doctest|numpy\.testing|test_\w+)(\.|$)|^(builtins|__builtins__)\.[a-z]|^math\.isclose$/i,
  importMachinery: /^__path__\.insert\(\)$/,
  loadedModules: /^sys\.modules$/,

  shadowedBy(file) {
    const packageFolder = /^(.+)\/__init__\.py$/.exec(file)?.[1];
    const module = packageFolder ?? /^([^/]+)\.py$/.exec(file)?.[1];
    if (module === undefined) return [];
    // A package is found before a module of its name, and the project's root before `src`.
    return [...(packageFolder ? [`${module}.py`] : []), `src/${module}.py`, `src/${module}/__init__.py`];
  },
};
