// Which parts of a project belong to its tests, by every language's rules.
import type { RevisionFiles } from './contracts/project.js';
import type { InlineTests, MixedManifest, TestParts } from './contracts/test-parts.js';
import { ECOSYSTEMS } from './ecosystems.js';
import { ecosystemOf, isSource } from './file-roles.js';

/** The tools that any language uses. */
const COMMON: TestParts = {
  interpreters: /^((ba|z|da)?sh|perl|bats)$/,
  implicitFiles: { make: ['Makefile', 'makefile', 'GNUmakefile'], just: ['justfile'] },
  loadedAutomatically: /\.(ini|cfg|toml)$|(^|\/)(\.|[^/]*config)[^/]*$/,
  pathsOfModule: (name) => [name],
};
const PARTS = [COMMON, ...ECOSYSTEMS.flatMap(({ testParts }) => testParts ?? [])];

/** Those of a source file's language. */
export function testPartsOf(file: string): TestParts | undefined {
  return ecosystemOf(file)?.testParts;
}

export function inlineTestsOf(file: string): InlineTests | undefined {
  return testPartsOf(file)?.inlineTests;
}

export function mixedManifestOf(file: string): MixedManifest | undefined {
  return PARTS.flatMap(({ manifests }) => manifests ?? []).find(({ files }) => files.test(file));
}

export function isTestSettings(file: string): boolean {
  return PARTS.some(({ settings }) => settings?.test(file));
}

/** Whether a file in a test folder can act though no test asks for it. Any code can. */
export function isLoadedAutomatically(file: string): boolean {
  return isSource(file) || PARTS.some(({ loadedAutomatically }) => loadedAutomatically?.test(file));
}

export function shadowsRunner(file: string): boolean {
  return PARTS.some((parts) => parts.shadowsRunner?.test(file));
}

export function isProjectData(file: string): boolean {
  return PARTS.some(({ projectData }) => projectData?.test(file));
}

export function isInterpreter(program: string): boolean {
  return PARTS.some(({ interpreters }) => interpreters?.test(program));
}

export function implicitFilesOf(program: string): string[] {
  const entries = PARTS.flatMap(({ implicitFiles = {} }) => Object.entries(implicitFiles));
  return entries.flatMap(([name, files]) => (name === program ? files : []));
}

export async function filesOfTests(project: RevisionFiles): Promise<string[]> {
  const found = await Promise.all(PARTS.map(async (parts) => (await parts.filesOfTests?.(project)) ?? []));
  return found.flat();
}

export function modulesLoadedBy(settings: string): string[] {
  return PARTS.flatMap((parts) => parts.modulesLoadedBy?.(settings) ?? []);
}

export function pathsOfModule(name: string): string[] {
  return PARTS.flatMap((parts) => parts.pathsOfModule?.(name) ?? []);
}

export async function isEntryPoint(file: string, readText: (file: string) => Promise<string>): Promise<boolean> {
  for (const parts of PARTS) {
    if (await parts.isEntryPoint?.(file, readText)) return true;
  }
  return false;
}
