// Where a project's Python packages are installed.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { listFolder, lstat, realPath } from '@signoff/core/system';
import { inHome } from '../shared/home.js';

/** The prompt of an environment that Signoff made, to install into, on top of one of the user's own. */
export const OWN_PROMPT = 'signoff';

const USUAL_NAMES = ['.venv', 'venv', 'env', '.env', '.conda', '.pixi/envs/default'];
/** Of the environments that tox and nox keep, those for tests, as opposed to `lint` or `docs`. */
const FOR_TESTS = /^(py(py|thon)?\b|py(py|thon)?\d|\d|tests?\b|unit|dj)/;

/** The project's environment, as an absolute path. Tests, linters, installers and commands all use this one. */
export function findVirtualEnvironment(root: string): string | undefined {
  const found = candidates(root).filter(isEnvironment);
  const own = found.find((folder) => readText(`${folder}/pyvenv.cfg`).includes(`prompt = '${OWN_PROMPT}'`));
  // One for the editor or for the docs often lies beside the one that can run the tests.
  return own ?? found.find((folder) => fs.existsSync(`${folder}/bin/pytest`)) ?? found[0];
}

export function isCondaEnvironment(folder: string): boolean {
  return fs.existsSync(`${folder}/conda-meta`);
}

function isEnvironment(folder: string): boolean {
  return fs.existsSync(`${folder}/pyvenv.cfg`) || (isCondaEnvironment(folder) && fs.existsSync(`${folder}/bin/python`));
}

function candidates(root: string): string[] {
  const { UV_PROJECT_ENVIRONMENT = '.venv' } = process.env;
  // `uv run` passes over an active environment.
  const ofUv = fs.existsSync(`${root}/uv.lock`) ? [path.resolve(root, UV_PROJECT_ENVIRONMENT)] : [];
  return [
    ...ofUv,
    ...activeEnvironments(),
    ...USUAL_NAMES.map((name) => path.join(root, name)),
    ...poetryEnvironments(root),
    ...pipenvEnvironments(root),
    ...namedCondaEnvironments(root),
    ...['.tox', '.nox'].flatMap((name) => newestFirst(path.join(root, name), (each) => FOR_TESTS.test(each))),
  ];
}

function activeEnvironments(): string[] {
  const { VIRTUAL_ENV, CONDA_PREFIX, CONDA_DEFAULT_ENV } = process.env;
  // conda activates its base in every shell.
  const active = [VIRTUAL_ENV, CONDA_DEFAULT_ENV === 'base' ? undefined : CONDA_PREFIX];
  return active.flatMap((folder) => (folder && path.isAbsolute(folder) ? [folder] : []));
}

/** Poetry names them `PROJECT-HASH-py3.12`, and notes in envs.toml which one `poetry env use` chose. */
function poetryEnvironments(root: string): string[] {
  if (!fs.existsSync(`${root}/pyproject.toml`)) return [];
  const hash = pathHash(root);
  const parent = poetryFolder();
  const chosen = new RegExp(String.raw`-${hash}"?\]\s*minor = "(.*)"`).exec(readText(`${parent}/envs.toml`))?.[1];
  return newestFirst(parent, (name) => (chosen ? name.endsWith(`-${hash}-py${chosen}`) : name.includes(`-${hash}-py`)));
}

function poetryFolder(): string {
  const { POETRY_VIRTUALENVS_PATH, POETRY_CACHE_DIR, POETRY_CONFIG_DIR } = process.env;
  const { XDG_CACHE_HOME = inHome('.cache'), XDG_CONFIG_HOME = inHome('.config') } = process.env;
  const isMac = process.platform === 'darwin';
  const usualSettings = isMac ? inHome('Library/Application Support/pypoetry') : `${XDG_CONFIG_HOME}/pypoetry`;
  const usualCache = isMac ? inHome('Library/Caches/pypoetry') : `${XDG_CACHE_HOME}/pypoetry`;

  const settings = readText(`${POETRY_CONFIG_DIR ?? usualSettings}/config.toml`);
  const setting = (name: string): string | undefined =>
    new RegExp(`^${name} = "(.*)"`, 'm').exec(settings)?.[1]?.replace(/^~/, inHome(''));
  const cache = POETRY_CACHE_DIR ?? setting('cache-dir') ?? usualCache;
  return POETRY_VIRTUALENVS_PATH ?? setting('path')?.replace('{cache-dir}', cache) ?? `${cache}/virtualenvs`;
}

function pipenvEnvironments(root: string): string[] {
  if (!fs.existsSync(`${root}/Pipfile`)) return [];
  const { WORKON_HOME, XDG_DATA_HOME = inHome('.local/share') } = process.env;
  const hash = pathHash(`${root}/Pipfile`);
  return newestFirst(WORKON_HOME ?? `${XDG_DATA_HOME}/virtualenvs`, (name) => name.includes(`-${hash}`));
}

/** The one that environment.yml names. conda and mamba list all that they made in one file. */
function namedCondaEnvironments(root: string): string[] {
  const description = readText(`${root}/environment.yml`) || readText(`${root}/environment.yaml`);
  const name = /^name:\s*["']?([\w.-]+)/m.exec(description)?.[1];
  if (!name) return [];
  const listed = readText(inHome('.conda/environments.txt')).split('\n');
  return listed.filter((folder) => path.isAbsolute(folder) && path.basename(folder) === name);
}

/** As Poetry and Pipenv shorten a project's path. */
function pathHash(file: string): string {
  return createHash('sha256')
    .update(realPath(file) ?? file)
    .digest('base64url')
    .slice(0, 8);
}

function newestFirst(parent: string, isWanted: (name: string) => boolean): string[] {
  const folders = listFolder(parent).flatMap(({ name }) => (isWanted(name) ? [path.join(parent, name)] : []));
  const madeAt = (folder: string): number => lstat(`${folder}/pyvenv.cfg`)?.mtimeMs ?? 0;
  return folders.toSorted((one, other) => madeAt(other) - madeAt(one));
}

function readText(file: string): string {
  return lstat(realPath(file) ?? file)?.isFile() ? fs.readFileSync(file, 'utf8') : '';
}
