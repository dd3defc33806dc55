// From the name that Python or pytest could not find to the package that the project declares for it.
import path from 'node:path';
import { shellQuote } from '@signoff/core/system';
import type { Project } from '../contracts/project.js';
import type { MissingDependency } from '../contracts/test-behaviour.js';
import { findVirtualEnvironment } from './virtual-environment.js';

export const MISSING_PACKAGE: readonly RegExp[] = [
  /No module named '?(\w+)/,
  // What pytest says when a plugin is missing.
  /unrecognized arguments: --?([a-z]+)/,
  /fixture '(\w+)' not found/,
  /Unknown config option: ([a-zA-Z]+)/,
  /Missing required plugins: ([\w-]+)/,
  /(async) def functions are not natively supported/,
];

const REQUIREMENTS = /(^|\/)[\w.-]*requirements[\w.-]*(\/[\w.-]+)?\.(txt|in)$/;
const MANIFESTS = /(^|\/)(pyproject\.toml|setup\.(py|cfg)|tox\.ini|Pipfile|environment\.ya?ml)$/;
/** A name at the start of a line, a list's item or a quoted string, before a version, extras or its end. */
const REQUIREMENT = /(?<=^\s*|^\s*- |^deps\s*=\s*|["'])[A-Za-z][\w.-]*(?=\s*($|[[(<>=!~;@#"']))/gm;
const OWN_NAME = /\bname\s*=\s*\S+/g;

/** Packages whose names do not hold that of their module, option or fixture. */
const PACKAGE_OF: Readonly<Record<string, string>> = {
  async: 'asyncio',
  attr: 'attrs',
  bs4: 'beautifulsoup4',
  crypto: 'pycryptodome',
  cv2: 'opencv',
  mocker: 'mock',
  mysqldb: 'mysqlclient',
  n: 'xdist',
  pil: 'pillow',
  'pkg-resources': 'setuptools',
  'rest-framework': 'djangorestframework',
  skimage: 'scikit-image',
  sklearn: 'scikit-learn',
};

const normalised = (name: string): string => name.toLowerCase().replace(/[_.]/g, '-');

/** `yaml` is in PyYAML, `dateutil` in python-dateutil, and `cov` in pytest-cov. */
function provides(declared: string, missing: string): boolean {
  const wanted = Object.hasOwn(PACKAGE_OF, normalised(missing)) ? PACKAGE_OF[normalised(missing)] : normalised(missing);
  const name = normalised(declared);
  return [name, name.replace(/^py/, '')].some((spelling) => `-${spelling}-`.includes(`-${wanted}-`));
}

export async function missingDependency(missing: string, project: Project): Promise<MissingDependency | undefined> {
  const isOwnModule = project.files.some(
    (file) => `/${file}`.endsWith(`/${missing}.py`) || `/${file}`.endsWith(`/${missing}/__init__.py`),
  );
  if (isOwnModule) return undefined;

  const environment = findVirtualEnvironment(project.root);
  const python = environment ? shellQuote(path.join(environment, 'bin/python')) : 'python3';
  const isInstalled = (name: string): Promise<boolean> =>
    project.succeeds(`${python} -c 'import importlib.metadata as installed; installed.version("${name}")'`);

  for (const file of project.files.filter((each) => REQUIREMENTS.test(each) || MANIFESTS.test(each))) {
    const declared = (await project.text(file)).replace(OWN_NAME, '').match(REQUIREMENT) ?? [];
    const candidates = [...new Set(declared)].filter((name) => provides(name, missing));
    // The closest name decides: `requests` is not missing for want of requests-mock.
    const [name] = candidates.toSorted((one, other) => one.length - other.length);
    if (name === undefined || (await isInstalled(name))) continue;
    return {
      name,
      install: installCommand(project, python, REQUIREMENTS.test(file) ? `-r ${shellQuote(file)}` : name),
    };
  }
  return undefined;
}

function installCommand(project: Project, python: string, what: string): string {
  if (project.has('uv.lock') && project.hasProgram('uv')) return 'uv sync --all-extras --all-groups';
  if (project.has('poetry.lock') && project.hasProgram('poetry')) return 'poetry install --all-extras --all-groups';
  return `${python} -m pip install ${what}`;
}
