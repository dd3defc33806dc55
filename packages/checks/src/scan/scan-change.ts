import path from 'node:path';
import type { Revision } from '@signoff/core';
import {
  type Issue,
  type ScanReport,
  type Scanning,
  isTestFile,
  isTestSupport,
  parseSource,
} from '@signoff/ecosystems';
import type { TreeCopy, Workspace } from '@signoff/workspace';
import type { Change } from '../change/change.js';
import { readsFile } from './languages.js';
import { type InstalledScanner, runScanner } from './programs.js';
import { type Sources, disableNewSuppressions, restoreSettings } from './suppressions.js';
import { type Anchor, SAME_LINE, anchorAt, unmatched } from './unmatched.js';

/** An issue with the tool that found it, and the line that it is on. */
type FoundIssue = Issue & Anchor & { tool: string };

export interface Scan {
  /** Only those that the change brought. */
  issues: FoundIssue[];
  statements: number;
  notes: string[];
  /** Whether comments or settings that came with the change were set aside. */
  ignoredSuppressions: boolean;
}

export interface ScanRequest {
  change: Change;
  /** The language whose changed files are scanned. */
  scanning: Scanning;
  scanners: InstalledScanner[];
  /** Whether an old issue stays old when its line is edited. */
  forgiveEditedLines: boolean;
  signal: AbortSignal;
}

/** One side of the change. */
interface Version {
  revision: Revision;
  files: string[];
  /** Files to replace before the scanners see them. */
  rewritten: Sources;
}

async function sourcesOf({ change, scanning }: ScanRequest, side: 'before' | 'after'): Promise<Sources> {
  const sources = new Map<string, string>();
  for (const file of change.files) {
    const content = scanning.files.test(file.path) ? await file[side]() : undefined;
    if (content) sources.set(file.path, content.toString('latin1'));
  }
  return sources;
}

/** Gives each issue a path from the project's root, and an anchor. */
async function locate(tree: TreeCopy, tool: string, issues: Issue[]): Promise<FoundIssue[]> {
  const linesByFile = new Map<string, string[]>();
  const located: FoundIssue[] = [];
  for (const issue of issues) {
    const file = path.relative(tree.root, path.resolve(tree.root, issue.path));
    if (!linesByFile.has(file) && !file.startsWith('..')) {
      linesByFile.set(file, (await tree.readFile(file))?.toString('latin1').split('\n') ?? []);
    }
    located.push({ ...issue, tool, ...anchorAt(file, linesByFile.get(file) ?? [], issue.line - 1) });
  }
  return located;
}

async function scanVersion(workspace: Workspace, { change, scanners, signal }: ScanRequest, version: Version) {
  const baseFiles = new Set(await workspace.filesAt(change.base));
  return workspace.inVersion(version.revision, async (tree) => {
    const restoredSettings = await restoreSettings(workspace, tree, change.base);
    for (const [file, text] of version.rewritten) await tree.writeFile(file, Buffer.from(text, 'latin1'));
    const reports: ScanReport[] = [];
    const issues: FoundIssue[][] = [];
    for (const installed of scanners) {
      const { scanner } = installed;
      const files = version.files.filter((file) => readsFile(scanner, file));
      if (files.length === 0) continue;
      const report = await scanner.scan({
        files,
        baseFiles,
        readFile: (file) => tree.readFile(file),
        writeFile: (file, content) => tree.writeFile(file, content),
        parse: parseSource,
        belongsToTests: (file) => isTestFile(file) || isTestSupport(file),
        run: (args, exitCodes) => runScanner(tree, installed, args, { exitCodes, signal }),
      });
      reports.push(report);
      issues.push(await locate(tree, scanner.name, report.issues));
    }
    return { reports, restoredSettings, issues: issues.flat() };
  });
}

function newIssues(before: FoundIssue[], after: FoundIssue[], forgiveEditedLines: boolean): FoundIssue[] {
  // Counts and line numbers inside a message change without the issue being a new one.
  const what = ({ tool, rule, risk, message }: FoundIssue): unknown[] => [
    tool,
    rule,
    risk,
    message.replace(/\d+/g, ''),
  ];
  const sameFile = (anchor: Anchor): unknown[] => [anchor.path];
  const places = forgiveEditedLines ? [...SAME_LINE, sameFile] : SAME_LINE;
  const keys = places.map((where) => (issue: FoundIssue) => [what(issue), where(issue)]);
  return unmatched(before, after, keys).added;
}

function countCodeLines(sources: Sources): number {
  const lines = [...sources.values()].flatMap((text) => text.split('\n'));
  return lines.filter((line) => /^(?!\/[/*]|[*#]).*\w/.test(line.trim())).length;
}

/** Runs the scanners on both versions, under the settings and suppressions that the user had, and compares. */
export async function scanChange(workspace: Workspace, request: ScanRequest): Promise<Scan> {
  const { base, revision } = request.change;
  const before = await sourcesOf(request, 'before');
  const after = await sourcesOf(request, 'after');
  const rewritten = disableNewSuppressions(request.scanning, before, after);
  const now = await scanVersion(workspace, request, { revision, files: [...after.keys()], rewritten: rewritten.after });

  // The old version is scanned only to tell which issues are new. A compiler also reports on unchanged files.
  const scanners = request.scanners.filter(({ scanner }) => now.issues.some(({ tool }) => tool === scanner.name));
  const baseFiles = new Set(await workspace.filesAt(base));
  const reportedFiles = now.issues.map((issue) => issue.path).filter((file) => baseFiles.has(file));
  const files = [...new Set([...before.keys(), ...reportedFiles])];
  const old =
    scanners.length > 0 && files.length > 0
      ? await scanVersion(workspace, { ...request, scanners }, { revision: base, files, rewritten: rewritten.before })
      : undefined;

  return {
    issues: newIssues(old?.issues ?? [], now.issues, request.forgiveEditedLines),
    statements: now.reports.find(({ statements }) => statements !== undefined)?.statements ?? countCodeLines(after),
    notes: now.reports.flatMap(({ notes = [] }) => notes),
    ignoredSuppressions: rewritten.after.size > 0 || now.restoredSettings.length > 0,
  };
}
