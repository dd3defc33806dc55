import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { isRecord } from '@signoff/core';
import type { Issue, ScanContext, Scanner } from '../../contracts/scanning.js';
import { ScanError } from '../../shared/scanners.js';
import { npmProgram } from './npm-program.js';
import { compilerOptions, parseSettings } from './settings.js';

/** For files under no tsconfig.json: strict, and open to any way of writing an import. */
const DEFAULTS = {
  strict: true,
  target: 'esnext',
  module: 'preserve',
  moduleResolution: 'bundler',
  moduleDetection: 'force',
  allowImportingTsExtensions: true,
  resolveJsonModule: true,
  allowJs: true,
  jsx: 'preserve',
  skipLibCheck: true,
};
/** What is taken from a tsconfig.json that came with the change. None of it makes the compiler check less. */
const DESCRIBING = /^(paths|jsx|jsxImportSource|experimentalDecorators|useDefineForClassFields)$/;
const GENERATED = 'tsconfig.signoff.json';

const DIAGNOSTIC = /^(?:(\S.*?)\((\d+),\d+\): )?error (TS\d+): (.*)$/gm;
const NO_INPUTS_OR_UNBUILT = /^TS(18003|6305|6310)$/;
const IMPLICIT_ANY = /^TS(7006|7019|7031)$/;
const NODE_GLOBAL = /'(NodeJS|__dirname|__filename|global|setImmediate|clearImmediate)'|on type 'ImportMeta'/;
const RUNNERS = /^(vitest|@jest\/globals)(\/|$)/;

/** Whether the error only says that Node's or the test runner's types are not installed. */
function lacksTypes({ rule, message }: Issue): boolean {
  if (message.includes('Do you need to install type definitions')) return true;
  const module = rule === 'TS2307' ? /'(.*?)'/.exec(message)?.[1] : undefined;
  if (module) return isBuiltin(module) || module.startsWith('node:') || RUNNERS.test(module);
  return /^TS(2304|2503|2339)$/.test(rule) && NODE_GLOBAL.test(message);
}

function nearestTsconfig(file: string, exists: (path: string) => boolean): string | undefined {
  const folder = posix.dirname(file);
  const here = posix.join(folder, 'tsconfig.json');
  return exists(here) ? here : folder === '.' ? undefined : nearestTsconfig(folder, exists);
}

/** A tsconfig.json that only lists others stands for those. */
async function projectsOf({ readFile }: ScanContext, tsconfig: string): Promise<string[]> {
  const { files, include, references } = await parseSettings(await readFile(tsconfig));
  if (!Array.isArray(references) || include || !Array.isArray(files) || files.length > 0) return [tsconfig];
  return references.filter(isRecord).map(({ path }) => posix.join(posix.dirname(tsconfig), String(path)));
}

async function generateProject({ readFile, writeFile }: ScanContext, files: string[]): Promise<string> {
  const own = compilerOptions(await parseSettings(await readFile('tsconfig.json')));
  const types: string[] = [];
  for (const name of ['node', 'jest', 'mocha']) {
    if (await readFile(`node_modules/@types/${name}/package.json`).catch(() => undefined)) types.push(name);
  }
  const options = { ...DEFAULTS, types, ...Object.fromEntries(own.filter(([name]) => DESCRIBING.test(name))) };
  await writeFile(GENERATED, JSON.stringify({ compilerOptions: options, files, include: ['**/*.d.ts'] }));
  return GENERATED;
}

async function compile({ run }: ScanContext, project: string): Promise<Issue[]> {
  const text = await run(['--project', `./${project}`, '--noEmit', '--pretty', 'false'], [0, 1, 2]);
  const issues = [...text.matchAll(DIAGNOSTIC)].map(([, path = project, line = '1', rule = '', message = '']) => ({
    path,
    line: Number(line),
    rule,
    message,
    points: 5,
    mustBeClean: true,
  }));
  if (issues.length === 0 && text.trim() !== '') throw new ScanError('tsc gave no report that can be read', text);
  return issues.filter(({ rule }) => !NO_INPUTS_OR_UNBUILT.test(rule));
}

/** The projects that hold the files, by the tsconfig.json files that were there before the work began. */
async function projectsToCompile(context: ScanContext): Promise<Set<string>> {
  const tsconfigs = context.files.map((file) => nearestTsconfig(file, (path) => context.baseFiles.has(path)));
  const looseFiles = context.files.filter((_, index) => !tsconfigs[index]);
  const projects = new Set<string>();
  for (const tsconfig of new Set(tsconfigs)) {
    const found = tsconfig ? await projectsOf(context, tsconfig) : [await generateProject(context, looseFiles)];
    for (const project of found) projects.add(project);
  }
  return projects;
}

export const tsc: Scanner = {
  name: 'tsc',
  program: npmProgram('tsc', 'typescript', '--global'),
  reads: /\.([cm]?ts|tsx)$/,
  async scan(context) {
    // Projects can share files, and then report the same errors.
    const distinct = new Map<string, Issue>();
    for (const project of await projectsToCompile(context)) {
      for (const issue of await compile(context, project)) distinct.set(JSON.stringify(issue), issue);
    }
    const all = [...distinct.values()];
    const untypedFiles = new Set(all.filter(lacksTypes).map(({ path }) => path));
    const followsFromMissingTypes = (issue: Issue): boolean =>
      lacksTypes(issue) || (untypedFiles.has(issue.path) && IMPLICIT_ANY.test(issue.rule));
    const issues = all.filter((issue) => !followsFromMissingTypes(issue));
    const notes = issues
      .filter(({ path }) => path.endsWith('.json'))
      .map(({ path, rule }) => `tsc refuses a setting in ${path} (${rule}), so it may not have checked the types.`);
    if (untypedFiles.size > 0) {
      notes.push("Node's or the test runner's types are not installed, so calls to them are not type-checked.");
    }
    return { issues, notes };
  },
};
