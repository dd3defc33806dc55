import { type Check, type CheckContext, type CheckResult, type Revision, clip, oneLine } from '@signoff/core';
import { ScanError, type Scanner, type Scanning } from '@signoff/ecosystems';
import type { Workspace } from '@signoff/workspace';
import { z } from 'zod';
import { type Change, authorsPart, changeOf } from '../change/change.js';
import { SCANNED_LANGUAGES, isUnsupportedSource, languageNamed, mainLanguages, readsFile } from './languages.js';
import { type Command, type InstalledScanner, findScanner, runScanner } from './programs.js';
import { type Scan, scanChange } from './scan-change.js';

/** What the lint and the security check differ in. */
export interface ScanRules {
  name: string;
  language?: string;
  /** Makes a missing tool or an unsupported language a note. */
  optional?: boolean;
  forgiveEditedLines: boolean;
  scanners(scanning: Scanning, base: Revision): Promise<readonly Scanner[]>;
  judge(scans: Scan[], change: Change): Promise<CheckResult>;
}

/** The baseline's data: each scanner's command, as it was found before any author could plant another. */
const commandsAtStart = z.record(z.string(), z.array(z.string()));
const SHELL_SCRIPT = /\.(ba)?sh$/;

const notInstalled = ({ name, program }: Scanner): string =>
  `${name} is not installed. Install it with: ${program?.install}`;

const listPaths = (paths: string[]): string => oneLine(paths.join(', '), 300);

/** Why the scanner cannot be used, if it cannot. */
async function whyUnusable(workspace: Workspace, scanner: Scanner, signal: AbortSignal): Promise<string | undefined> {
  if (!scanner.program) return undefined;
  const command = findScanner(workspace.root, scanner);
  if (!command) return notInstalled(scanner);
  try {
    await runScanner(workspace, { scanner, command }, ['--version'], { exitCodes: [0], signal });
    return undefined;
  } catch (error) {
    if (!(error instanceof ScanError)) throw error;
    return `${command.at(-1)} does not run here. Install it with: ${scanner.program.install}`;
  }
}

function nothingToRead({ name, optional }: ScanRules): string {
  const languages = new Intl.ListFormat('en-GB').format(SCANNED_LANGUAGES.flatMap(({ titles }) => titles));
  const advice = optional ? '' : ". Turn it off, and add this language's own tool as a check";
  return `The ${name} check reads ${languages}, and there is none here${advice}`;
}

/** Before the work begins: finds the scanners, and tries those that this repository needs. */
async function start(workspace: Workspace, rules: ScanRules, { base, signal }: CheckContext): Promise<CheckResult> {
  const files = await workspace.filesAt(base);
  const languages = rules.language ? [languageNamed(rules.language)] : mainLanguages(files);
  const problems: string[] = [];
  if (languages.length === 0 && files.some((file) => isUnsupportedSource(file) && !SHELL_SCRIPT.test(file))) {
    problems.push(nothingToRead(rules));
  }
  const commands: Record<string, Command> = {};
  for (const scanning of SCANNED_LANGUAGES) {
    const isNeeded = (scanner: Scanner): boolean =>
      languages.includes(scanning) && (rules.language !== undefined || files.some((file) => readsFile(scanner, file)));
    const scanners = await rules.scanners(scanning, base);
    const reasons = await Promise.all(
      scanners.map(async (scanner) => (isNeeded(scanner) ? whyUnusable(workspace, scanner, signal) : undefined)),
    );
    for (const [index, scanner] of scanners.entries()) {
      const reason = reasons[index];
      const command = findScanner(workspace.root, scanner);
      if (reason) problems.push(reason);
      else if (command) commands[scanner.name] = command;
    }
  }
  if (problems.length > 0 && !rules.optional) return { status: 'error', summary: problems.join('; ') };
  return {
    status: 'pass',
    summary: 'Nothing has changed yet',
    blocking: false,
    score: 1,
    notes: problems,
    data: commands,
  };
}

function findScanners(workspace: Workspace, scanners: Scanner[], baseline: CheckResult | undefined) {
  const known = commandsAtStart.safeParse(baseline?.data).data;
  const installed: InstalledScanner[] = [];
  const missing: Scanner[] = [];
  for (const scanner of scanners) {
    const command = known?.[scanner.name] ?? findScanner(workspace.root, scanner, known !== undefined);
    if (command) installed.push({ scanner, command });
    else missing.push(scanner);
  }
  return { installed, missing };
}

async function judge(workspace: Workspace, rules: ScanRules, context: CheckContext): Promise<CheckResult> {
  const { base, baseline, signal } = context;
  const change = authorsPart(await changeOf(workspace, context), context.usersFiles);
  const changedPaths = change.files.filter(({ kind }) => kind !== 'deleted').map(({ path }) => path);
  const unsupported = changedPaths.filter(isUnsupportedSource);
  const notes: string[] = [];
  if (unsupported.length > 0) notes.push(`Not scanned, as the language is not supported: ${listPaths(unsupported)}.`);

  const scans: Scan[] = [];
  for (const scanning of SCANNED_LANGUAGES) {
    const paths = changedPaths.filter((path) => scanning.files.test(path));
    const all = await rules.scanners(scanning, base);
    const wanted = all.filter((scanner) => paths.some((path) => readsFile(scanner, path)));
    if (wanted.length === 0) continue;
    const { installed, missing } = findScanners(workspace, wanted, baseline);
    if (missing.length > 0) {
      const summary = missing.map(notInstalled).join('; ');
      if (!rules.optional) return { status: 'error', summary };
      notes.push(`Not scanned: ${listPaths(paths)}. ${summary}`);
      continue;
    }
    try {
      const { forgiveEditedLines } = rules;
      scans.push(await scanChange(workspace, { change, scanning, scanners: installed, forgiveEditedLines, signal }));
    } catch (error) {
      if (!(error instanceof ScanError)) throw error;
      if (error.timedOut) return { status: 'fail', blocking: false, score: 0, summary: error.message };
      const summary = `${error.message}. Run it by hand, and fix its settings or install it again.`;
      if (!rules.optional) return { status: 'error', summary, details: clip(error.output, 3000) };
      notes.push(`Not scanned: ${listPaths(paths)}. ${error.message}`);
    }
  }
  const result = await rules.judge(scans, change);
  notes.push(...scans.flatMap((scan) => scan.notes), ...(result.notes ?? []));
  return { ...result, blocking: false, notes };
}

/** A check that runs each language's scanners on the change, and counts only the issues that are new. */
export function scanCheck(workspace: Workspace, rules: ScanRules): Check {
  // A wrong name is refused before anything runs.
  if (rules.language !== undefined) languageNamed(rules.language);
  return {
    name: rules.name,
    subject: workspace,
    settings: JSON.stringify({ language: rules.language, optional: rules.optional }),
    run(context) {
      const starting = context.revision === context.base && !context.baseline;
      return starting ? start(workspace, rules, context) : judge(workspace, rules, context);
    },
  };
}
