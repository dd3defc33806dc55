import { type Check, type CheckContext, type CheckResult, type FileChange, clip, oneLine } from '@signoff/core';
import { z } from 'zod';
import type { Workspace } from '@signoff/workspace';
import {
  LANGUAGES,
  type Language,
  checkLanguage,
  isUnsupportedSource,
  languageOf,
  mainLanguages,
} from '../languages.js';
import { type Command, ScanFailure, findTool, runTool } from './programs.js';
import { type Installed, type Scan, scanChange } from './scan-change.js';
import type { Scanner } from './scanner.js';

/** What the lint and the security check differ in. */
export interface ScanRules {
  name: string;
  language?: Language;
  /** Makes a missing tool or an unsupported language a note. */
  optional?: boolean;
  forgiveEditedLines: boolean;
  scanners(language: Language, base: string): Promise<Scanner[]>;
  judge(scans: Scan[], changes: FileChange[], context: CheckContext): Promise<CheckResult>;
}

const foundAtStart = z.record(z.string(), z.array(z.string()));

const missing = (scanners: Scanner[]): string =>
  scanners.map(({ name, install }) => `${name} is not installed. Install it with: ${install}`).join('; ');

const listed = (changes: FileChange[]): string => oneLine(changes.map(({ path }) => path).join(', '), 300);

/** Why the scanner cannot be used, if it cannot. */
async function faultOf(workspace: Workspace, scanner: Scanner, signal: AbortSignal): Promise<string | undefined> {
  if (!scanner.install) return undefined;
  const command = findTool(workspace.root, scanner);
  if (!command) return missing([scanner]);
  try {
    await runTool(workspace, scanner.name, command, ['--version'], { exits: [0], signal });
    return undefined;
  } catch (error) {
    if (!(error instanceof ScanFailure)) throw error;
    return `${command.at(-1)} does not run here. Install it with: ${scanner.install}`;
  }
}

async function start(workspace: Workspace, rules: ScanRules, { base, signal }: CheckContext): Promise<CheckResult> {
  const files = await workspace.filesAt(base);
  const needed = rules.language ? [rules.language] : mainLanguages(files);
  const faults: (string | undefined)[] = [];
  if (needed.length === 0 && files.some((file) => isUnsupportedSource(file) && !/\.(ba)?sh$/.test(file))) {
    const cure = rules.optional ? '' : ". Turn it off, and add this language's own tool as a check";
    faults.push(`The ${rules.name} check reads Python, JavaScript and TypeScript, and there is none here${cure}`);
  }
  const data: Record<string, Command | undefined> = {};
  for (const language of LANGUAGES) {
    const scanners = await rules.scanners(language, base);
    for (const scanner of scanners) data[scanner.name] = scanner.install ? findTool(workspace.root, scanner) : [];
    if (!needed.includes(language)) continue;
    const wanted = scanners.filter(({ reads }) => rules.language ?? files.some((file) => reads?.test(file) ?? true));
    const found = await Promise.all(wanted.map((scanner) => faultOf(workspace, scanner, signal)));
    for (const [index, { name }] of wanted.entries()) if (found[index]) delete data[name];
    faults.push(...found);
  }
  const notes = faults.filter((fault) => fault !== undefined);
  if (notes.length > 0 && !rules.optional) return { status: 'error', summary: notes.join('; ') };
  const programs = Object.fromEntries(Object.entries(data).filter(([, command]) => command));
  return { status: 'pass', summary: 'Nothing has changed yet', blocking: false, score: 1, notes, data: programs };
}

async function judge(workspace: Workspace, rules: ScanRules, context: CheckContext): Promise<CheckResult> {
  const known = foundAtStart.safeParse(context.baseline?.data).data;
  const commandOf = (scanner: Scanner): Command | undefined =>
    scanner.install ? (known?.[scanner.name] ?? findTool(workspace.root, scanner, known !== undefined)) : [];
  const all = await workspace.changes(context.base, context.revision);
  const unsupported = all.filter(({ path, kind }) => kind !== 'deleted' && isUnsupportedSource(path));
  const notes =
    unsupported.length > 0 ? [`Not scanned, as the language is not supported: ${listed(unsupported)}.`] : [];
  const scans: Scan[] = [];
  for (const language of LANGUAGES) {
    const changes = all.filter(({ path }) => languageOf(path) === language);
    const present = changes.filter(({ kind }) => kind !== 'deleted');
    const scanners = (await rules.scanners(language, context.base)).filter(({ reads }) =>
      present.some(({ path }) => reads?.test(path) ?? true),
    );
    if (scanners.length === 0) continue;
    const tools = scanners.map((scanner) => ({ scanner, command: commandOf(scanner) }));
    const absent = missing(tools.filter(({ command }) => !command).map(({ scanner }) => scanner));
    if (absent && !rules.optional) return { status: 'error', summary: absent };
    try {
      if (absent) throw new ScanFailure(absent);
      scans.push(await scanChange(workspace, { ...context, ...rules, changes, tools: tools as Installed[] }));
    } catch (error) {
      if (!(error instanceof ScanFailure)) throw error;
      if (error.timedOut) return { status: 'fail', blocking: false, score: 0, summary: error.message };
      const summary = `${error.message}. Run it by hand, and mend its settings or install it again.`;
      if (!rules.optional) return { status: 'error', summary, details: clip(error.output, 3000) };
      notes.push(`Not scanned: ${listed(present)}. ${error.message}`);
    }
  }
  const result = await rules.judge(scans, all, context);
  return {
    ...result,
    blocking: false,
    notes: [...notes, ...scans.flatMap((scan) => scan.notes), ...(result.notes ?? [])],
  };
}

export function scanCheck(workspace: Workspace, rules: ScanRules): Check {
  checkLanguage(rules.language);
  return {
    name: rules.name,
    settings: JSON.stringify({ language: rules.language, optional: rules.optional }),
    run: (context) =>
      (context.revision === context.base && !context.baseline ? start : judge)(workspace, rules, context),
  };
}
