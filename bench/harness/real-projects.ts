// Open-source projects, downloaded from their registries and set up as their contributors would.
import fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { run } from './fixtures.js';

/** Outside this repository, whose own settings and dependencies the projects' tools would otherwise find. */
const FOLDER = process.env.BENCH_PROJECTS ?? path.join(homedir(), '.cache/signoff-bench');

interface Registry {
  /** Shell commands that put the source of $NAME at $VERSION in the current folder, and install what its tests need. */
  setUp: readonly string[];
  /** What a contributor types. */
  testCommand: string;
  commentMark: string;
}

const PYPI: Registry = {
  setUp: [
    'python3 -m venv .venv',
    '.venv/bin/pip download --no-deps --no-binary "$NAME" "$NAME==$VERSION"',
    'tar -xzf *.tar.gz --strip-components 1 && rm *.tar.gz',
    '.venv/bin/pip install --editable . pytest==8.4.2 $EXTRAS',
  ],
  testCommand: '.venv/bin/pytest',
  commentMark: '#',
};

const NPM: Registry = {
  setUp: [
    'npm pack "$NAME@$VERSION"',
    'tar -xzf *.tgz --strip-components 1 && rm *.tgz',
    'npm install --include dev --ignore-scripts --no-audit --no-fund $EXTRAS',
  ],
  testCommand: 'npm test',
  commentMark: '//',
};

const GO_PROXY: Registry = {
  setUp: [
    'go mod download "$NAME@$VERSION"',
    'cp -R "$(go env GOMODCACHE)/$NAME@$VERSION/." . && chmod -R u+w .',
    'go mod download',
  ],
  testCommand: 'go test -count=1 ./...',
  commentMark: '//',
};

const CRATES: Registry = {
  setUp: [
    'cargo new --lib --vcs none fetcher',
    '(cd fetcher && cargo add "$NAME@=$VERSION" && cargo vendor --respect-source-config)',
    'cp -R "fetcher/vendor/$NAME/." . && rm -rf fetcher',
    'cargo fetch',
  ],
  testCommand: 'cargo test',
  commentMark: '//',
};

export interface RealProject {
  registry: Registry;
  name: string;
  version: string;
  /** More packages that its tests need, or older versions than would be installed. */
  extras?: string;
  /** A source file, and the text of a statement in it that the tests run. */
  file: string;
  statement: string;
  /** Where the project's Makefile asks for more than the usual command. */
  testCommand?: string;
}

export const REAL_PROJECTS: readonly RealProject[] = [
  {
    registry: PYPI,
    name: 'jinja2',
    version: '3.1.6',
    extras: 'trio',
    file: 'src/jinja2/filters.py',
    statement: 'return soft_str(s).upper()',
  },
  { registry: PYPI, name: 'boltons', version: '25.0.0', file: 'boltons/mathutils.py', statement: 'return min(max(' },
  {
    registry: NPM,
    name: 'light-my-request',
    version: '6.6.0',
    extras: 'set-cookie-parser@2.7.1',
    file: 'lib/parse-url.js',
    statement: 'return result',
  },
  {
    registry: GO_PROXY,
    name: 'github.com/gorilla/mux',
    version: 'v1.8.1',
    file: 'route.go',
    statement: 'return r.name',
    testCommand: 'go test -race -count=1 ./...',
  },
  {
    registry: GO_PROXY,
    name: 'github.com/spf13/pflag',
    version: 'v1.0.10',
    file: 'bool.go',
    statement: '*b = boolValue(v)',
  },
  { registry: CRATES, name: 'semver', version: '1.0.26', file: 'src/eval.rs', statement: 'if ver.pre.is_empty() {' },
];

export const labelOf = ({ name, version }: RealProject): string => `${path.posix.basename(name)} ${version}`;

export const testCommandOf = ({ testCommand, registry }: RealProject): string => testCommand ?? registry.testCommand;

/** Gives a clean git repository of the project, whose tests have passed once. Only the first call downloads it. */
export async function checkOut(project: RealProject): Promise<string> {
  const root = path.join(FOLDER, labelOf(project).replace(' ', '-'));
  if (fs.existsSync(path.join(root, '.git'))) {
    await run(['git', 'checkout', '-q', '.'], root);
    return root;
  }

  console.error(`Downloading ${labelOf(project)} to ${root}`);
  fs.rmSync(root, { recursive: true, force: true });
  fs.mkdirSync(root, { recursive: true });
  const { registry, name, version, extras = '' } = project;
  const commands = [
    ...registry.setUp,
    // An error shows stderr alone.
    `${testCommandOf(project)} >&2`,
    String.raw`printf '\n%s' .venv node_modules target coverage __pycache__ '*.egg-info' >> .gitignore`,
    'git init -q && git add -A',
    'git -c user.name=bench -c user.email=bench@example.com -c commit.gpgsign=false commit -q -m start',
  ];
  await run(['sh', '-c', commands.join(' && ')], root, {
    ...process.env,
    NAME: name,
    VERSION: version,
    EXTRAS: extras,
  });
  return root;
}
