import path from 'node:path';
import type { CheckContext, FileChange, Revision } from '@signoff/core';
import type { TreeCopy, Workspace } from '@signoff/workspace';
import { type Command, runTool } from './programs.js';
import type { Issue, Report, Scanner } from './scanner.js';
import { pinSettings } from './settings.js';
import { type Sources, defuseSuppressions } from './suppressions.js';
import { type Anchor, SAME_LINE, anchorAt, unmatched } from './unmatched.js';

export interface Installed {
  scanner: Scanner;
  /** Empty for a scanner that is built in. */
  command: Command;
}

/** An issue with the tool that found it. */
export type Found = Issue & { tool: string };

export interface Scan {
  /** Only those that the change brought. */
  issues: Found[];
  statements: number;
  notes: string[];
  /** Whether comments or settings that came with the change were set aside. */
  unsilenced: boolean;
}

export interface ScanRequest extends Pick<CheckContext, 'base' | 'revision' | 'signal'> {
  tools: Installed[];
  /** The changed files of one language. */
  changes: FileChange[];
  /** Whether an old issue stays old when its line is edited. */
  forgiveEditedLines: boolean;
}

async function sourcesAt(workspace: Workspace, revision: Revision, paths: string[]): Promise<Sources> {
  const sources = new Map<string, string>();
  for (const file of paths) sources.set(file, (await workspace.readAt(revision, file))?.toString('latin1') ?? '');
  return sources;
}

async function anchored(place: TreeCopy, issues: Found[]): Promise<(Found & Anchor)[]> {
  const lines = new Map<string, string[]>();
  for (const file of new Set(issues.map((issue) => issue.path))) {
    const content = file.startsWith('..') ? undefined : await place.readFile(file);
    lines.set(file, content?.toString('latin1').split('\n') ?? []);
  }
  return issues.map((issue) => ({ ...issue, ...anchorAt(issue.path, lines.get(issue.path) ?? [], issue.line - 1) }));
}

/** Counts and line numbers inside a message change without the issue being a new one. */
const identity = ({ tool, rule, risk, message }: Found): unknown[] => [tool, rule, risk, message.replace(/\d+/g, '')];

const codeLines = (sources: Sources): number =>
  [...sources.values()]
    .flatMap((text) => text.split('\n'))
    .filter((line) => /^\s*(?!\/[/*]|[*#]).*\w/.test(line.trim())).length;

/** Runs the tools on both versions, under the settings and suppressions that the user had, and compares. */
export async function scanChange(workspace: Workspace, request: ScanRequest): Promise<Scan> {
  const { base, revision, signal, changes } = request;
  const pathsBut = (kind: string): string[] => changes.filter((change) => change.kind !== kind).map(({ path }) => path);
  const before = await sourcesAt(workspace, base, pathsBut('added'));
  const after = await sourcesAt(workspace, revision, pathsBut('deleted'));
  const rewrites = defuseSuppressions(before, after);
  const baseFiles = new Set(await workspace.filesAt(base));

  async function runOne(place: TreeCopy, { scanner, command }: Installed, all: string[]): Promise<Report> {
    const files = all.filter((file) => scanner.reads?.test(file) ?? true);
    if (files.length === 0) return { issues: [] };
    const run = (args: string[], exits: readonly number[]): Promise<string> =>
      runTool(place, scanner.name, command, args, { exits, signal });
    return scanner.scan({ place, files, baseFiles, run });
  }

  const scanAt = (version: Revision, tools: Installed[], files: string[], rewritten: Sources) =>
    workspace.inVersion(version, async (place) => {
      const settings = await pinSettings(workspace, place, base);
      for (const [file, text] of rewritten) await place.writeFile(file, Buffer.from(text, 'latin1'));
      const reports: Report[] = [];
      const issues: Found[] = [];
      for (const tool of tools) {
        const report = await runOne(place, tool, files);
        reports.push(report);
        for (const issue of report.issues) {
          const file = path.relative(place.root, path.resolve(place.root, issue.path));
          issues.push({ ...issue, path: file, tool: tool.scanner.name });
        }
      }
      return { reports, settings, issues: await anchored(place, issues) };
    });

  const now = await scanAt(revision, request.tools, [...after.keys()], rewrites.after);
  const complained = request.tools.filter(({ scanner }) => now.issues.some(({ tool }) => tool === scanner.name));
  // A compiler also reports on files that did not change.
  const untouched = now.issues.map((issue) => issue.path).filter((file) => baseFiles.has(file));
  const oldFiles = [...new Set([...before.keys(), ...untouched])];
  const old =
    complained.length > 0 && oldFiles.length > 0 && (await scanAt(base, complained, oldFiles, rewrites.before));
  const places = [...SAME_LINE, ...(request.forgiveEditedLines ? [(anchor: Anchor) => [anchor.path]] : [])];
  const keys = places.map((where) => (issue: Found & Anchor) => [identity(issue), where(issue)]);
  return {
    issues: unmatched(old ? old.issues : [], now.issues, keys).brought,
    statements: now.reports.find(({ statements }) => statements !== undefined)?.statements ?? codeLines(after),
    notes: now.reports.flatMap(({ notes = [] }) => notes),
    unsilenced: rewrites.after.size > 0 || now.settings.length > 0,
  };
}
