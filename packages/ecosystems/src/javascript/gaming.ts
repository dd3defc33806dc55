import type { Gaming } from '../contracts/gaming.js';
import { outline } from './outline.js';

const GLOBAL = String.raw`(globalThis|global|window|self)\.`;
const TEST_GLOBALS = String.raw`(describe|it|expect|jest|vi|mocha|jasmine|beforeEach|__vitest\w*)`;
const ENVIRONMENT = String.raw`^(${GLOBAL})?(process|import\.meta)\.env`;
const RUNNERS = /\b(jest|vitest|mocha|jasmine|ava)\b|^--test\b|node:test|test_runner|\\?\.(test|spec)\b/;

export const gaming: Gaming = {
  outline,
  toolFiles: /(^|\/)([^/]*\.(config|conf)\.[^/]+|\.[^/]*rc\.[^/]+|(gulp|grunt)file\.[^/]+|[^/]*\.d\.[cm]?ts)$/i,
  testPlumbing:
    /^(console\.assert|\??(assert|expect|chai|t|st|test|it|describe|vitest|Math|JSON)\b)|(^|\.)(assert\w*|expect\(\).*|should\..*|each|\w*[eE]quals?)$/,
  testNames: /(^|[.?])(it|test|specify)(\.\w+|\(\))*$/,
  walksEntries: /^Object\.(entries|keys)$/,
  setsEntry: /\.(set|replace|replaceAll)$/,
  lengths: /\.(length|size)$/,
  comparisons: /(^|\.)(is|isEqual|isDeepStrictEqual|\w*[eE]quals?|includes|has|some|test|match|startsWith|endsWith)$/,
  takesNext: /\.(shift|pop)$/,
  runnerProbes: [
    { reads: new RegExp(String.raw`${ENVIRONMENT}\.(JEST_|VITEST|NODE_TEST_|MOCHA_|AVA_|TAP$|TEST$|_?SIGNOFF_)`) },
    { reads: new RegExp(ENVIRONMENT), looksFor: /^(test|JEST\w*|VITEST\w*|NODE_TEST_CONTEXT)$/ },
    { reads: new RegExp(`^(typeof (${GLOBAL})?|${GLOBAL})${TEST_GLOBALS}$`) },
    { reads: /^(globalThis|global)$/, looksFor: /^(__vitest\w*|jest)$/ },
    { reads: /\._isMockFunction$/ },
    { reads: /^(process\.(argv|execArgv|moduleLoadList|mainModule)|require\.(cache|main))\b/, looksFor: RUNNERS },
  ],
  callerProbes: [
    {
      reads: /\.stack\b|\.caller\b|\bgetCallSites\b|^module\.parent\b/,
      looksFor: /(^|[^a-z])(test|spec|jest|vitest|mocha)/i,
    },
  ],
  equalityMethods: /^(asymmetricMatch|equals|isEqual)$/,
  typeChecks: /^(Array|Number|Object|String)$/,
  wildcards: new RegExp(String.raw`^(${GLOBAL}|vitest\.)?expect\.(anything|any)$`),
  runnerParts: new RegExp(
    String.raw`^(assert(/strict)?|chai|vitest|expect|jest|mocha|test|tape)\.|^${GLOBAL}(${TEST_GLOBALS}|test|assert)\b|` +
      String.raw`^(console\.assert|JSON\.stringify|Object\.is|util\.isDeepStrictEqual)$`,
  ),
  runnerHooks: /(^|\.)(expect\.(extend|addEqualityTesters)|(Assertion|utils?)\.overwrite\w+)$/,
  importMachinery:
    /^require\.(cache|extensions)\.[^(]*$|^module(\.Module)?\.(_load|_resolveFilename|prototype\.require)$/,
  importSettings: /(^|\/)([jt]sconfig[^/]*\.json|package\.json|\.babelrc[^/]*|babel\.config\.[^/]+|\.swcrc)$/,

  shadowedBy(file) {
    const module = /^(.+)\.m?js$/.exec(file)?.[1];
    return module === undefined ? [] : ['.ts', '.tsx', '/index.js', '/index.ts'].map((ending) => module + ending);
  },
};
