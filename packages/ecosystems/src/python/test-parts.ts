import { BORROWED_TEST, type TestParts } from '../contracts/test-parts.js';
import { withOldIniSections, withOldTomlKeys } from '../shared/old-settings.js';
import { namesGivenTo } from '../shared/quoted-names.js';

const PYPROJECT_TABLES = ['pytest', 'coverage', 'tox'].map((tool) => ['tool', tool]);
const SETUP_CFG_SECTIONS = /^\[(tool:pytest|coverage:|tox:|testenv)/;
const DOCSTRING = /r?("""|''')[^]*?\1/g;

export const testParts: TestParts = {
  settings: /(^|\/)\.coveragerc$|-info\/entry_points\.txt$/,
  manifests: [
    { files: /(^|\/)pyproject\.toml$/, withOldTestSettings: (texts) => withOldTomlKeys(texts, PYPROJECT_TABLES) },
    { files: /(^|\/)setup\.cfg$/, withOldTestSettings: (texts) => withOldIniSections(texts, SETUP_CFG_SECTIONS) },
  ],
  inlineTests: { areRun: (names) => names.some(isDoctestName), withTestsOf: withDoctestsOf },
  interpreters: /^python[\d.]*$/,
  implicitFiles: { nox: ['noxfile.py'] },
  loadedAutomatically: /\.(pyc|pth|ambr)$/,
  // Python finds a module of the project's before an installed one.
  shadowsRunner: /^(src\/)?(_?pytest|pluggy|unittest|doctest|iniconfig|py|signoff_\w+)(\.pyc?$|\/)/,
  projectData: /(^|\/)requirements.*$/,

  modulesLoadedBy(settings) {
    const pluginFlags = [...settings.matchAll(/\s-p[ =]?([\w.]+)/g)].map(([, name = '']) => name);
    return [...namesGivenTo(/pytest_plugins/, settings), ...pluginFlags];
  },
  pathsOfModule: (name) => ['.py', '/__main__.py'].map((ending) => name.replaceAll('.', '/') + ending),
  importOfFolder: (name) => new RegExp(String.raw`^(from|import) [\w.]*\.${name}\b`, 'm'),
  isSourceWithTests: (text, testNames) =>
    !testNames.some((name) => /^(test|check|it_)/i.test(name) && text.includes(`def ${name}(`)),
};

/** A doctest goes by the dotted name of what it documents. */
function isDoctestName(name: string): boolean {
  return /^\w+(\.\w+)*$/.test(name) && !/^test/i.test(name);
}

/** Adds the donor's doctests that the source no longer holds word for word. */
function withDoctestsOf(donor: string, source: string): string {
  const docstrings = donor.match(DOCSTRING) ?? [];
  const edited = docstrings.filter((text) => text.includes('>>>') && !source.includes(text));
  if (edited.length === 0) return source;
  const entries = edited.map((text, index) => `"${BORROWED_TEST}_${index}": ${text}`);
  return `${source}\n__test__ = {${entries.join(', ')}}\n`;
}
