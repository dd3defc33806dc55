// Imports point one way, between packages and between the folders in each. Type imports count too.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT } from './support/command.js';

type Import = { from: string; to: string };

const read = (file: string) => fs.readFileSync(path.join(PROJECT, file), 'utf8');
const list = (folder: string, recursive = false) =>
  fs.readdirSync(path.join(PROJECT, folder), { recursive, encoding: 'utf8' }).map((name) => `${folder}/${name}`);

const ALIASES = JSON.parse(read('tsconfig.json')).compilerOptions.paths;
const PACKAGES = [...list('packages'), ...list('apps')];

function importsOf(file: string): Import[] {
  const specifiers = [...read(file).matchAll(/(?:from |import\()'((?:\.\.?|@signoff)\/[^']+)'/g)];
  return specifiers.map(([, specifier]) => {
    const target = ALIASES[specifier!]?.[0] ?? path.join(path.dirname(file), specifier!);
    return { from: file, to: path.normalize(target).replace(/\.js$/, '.ts') };
  });
}

/** An import ties together the two files or folders at which its paths part. */
function siblingsOf({ from, to }: Import) {
  const [fromParts, toParts] = [from.split('/'), to.split('/')];
  const depth = fromParts.findIndex((part, index) => part !== toParts[index]) + 1;
  return { from: fromParts.slice(0, depth).join('/'), to: toParts.slice(0, depth).join('/') };
}

/** Each cycle, as the imports that make it. */
function cycles(imports: Import[]) {
  const edges = new Map<string, Map<string, Import>>();
  for (const item of imports) {
    const { from, to } = siblingsOf(item);
    edges.set(from, (edges.get(from) ?? new Map()).set(to, item));
  }
  const found: string[][] = [];
  const done = new Set<string>();
  function visit(node: string, trail: string[]) {
    if (trail.includes(node)) {
      const ring = trail.slice(trail.indexOf(node));
      const steps = ring.map((member, index) => edges.get(member)!.get(ring[index + 1] ?? node)!);
      found.push(steps.map(({ from, to }) => `${from} imports ${to}`));
    } else if (!done.has(node)) {
      for (const next of edges.get(node)?.keys() ?? []) visit(next, [...trail, node]);
      done.add(node);
    }
  }
  for (const node of edges.keys()) visit(node, []);
  return found;
}

const imports = PACKAGES.flatMap((name) => list(`${name}/src`, true))
  .filter((file) => file.endsWith('.ts'))
  .flatMap(importsOf);

test('two folders that import each other are a cycle, even through different files', () => {
  const pair = [
    { from: 'src/a/one.ts', to: 'src/b/two.ts' },
    { from: 'src/b/three.ts', to: 'src/a/four.ts' },
  ];
  expect(cycles(pair)).toEqual([['src/a/one.ts imports src/b/two.ts', 'src/b/three.ts imports src/a/four.ts']]);
  expect(cycles(pair.slice(1))).toEqual([]);
});

test('there is no import cycle between packages, folders or files', () => {
  expect(imports.length).toBeGreaterThan(100);
  expect(cycles(imports)).toEqual([]);
});

test.for(PACKAGES)('%s declares the packages that it imports', (name) => {
  const declared = Object.keys(JSON.parse(read(`${name}/package.json`)).dependencies ?? {});
  const used = imports
    .filter(({ from, to }) => from.startsWith(`${name}/`) && !to.startsWith(`${name}/`) && to.includes('/src/'))
    .map(({ to }) => `@signoff/${to.split('/')[1]}`);
  expect(declared).toEqual(expect.arrayContaining(used));
});
