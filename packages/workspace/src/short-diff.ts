// The change as agents read it: what a tool generated comes as a summary, and everything else in full.
import { posix } from 'node:path';
import { type FileChange, type Revision, clip } from '@signoff/core';
import { decodeText, withUnixEndings } from '@signoff/core/system';
import { hasShortForm, looksGenerated, shortFormOf } from '@signoff/ecosystems';
import type { Workspace } from './workspace.js';

/** A generated file's diff is shown whole up to this length, and its start and end beyond that. */
const MAX_GENERATED_DIFF = 6000;
/** Comparing two texts that differ in more lines than this takes too long. */
const MAX_EDIT_LENGTH = 5000;
const ON_REQUEST = 'To see more of it, use search_code and read_file.';

interface Range {
  workspace: Workspace;
  from: Revision;
  to: Revision;
}

async function textAt(workspace: Workspace, revision: Revision, path: string): Promise<string> {
  return withUnixEndings(decodeText((await workspace.readAt(revision, path)) ?? Buffer.alloc(0)));
}

function header({ path, kind }: FileChange): string {
  const name = path.replace(/\p{Cc}/gu, '?');
  return `diff --git a/${name} b/${name}\n[Signoff's summary of this ${kind} file. ${ON_REQUEST}]`;
}

async function shortForm({ workspace, from, to }: Range, change: FileChange): Promise<string | undefined> {
  const { path } = change;
  const form = shortFormOf(path, await textAt(workspace, from, path), await textAt(workspace, to, path));
  if (!form) return undefined;
  const { structuredPatch } = await import('diff');
  const patch = structuredPatch('', '', form.before, form.after, '', '', {
    context: 3,
    maxEditLength: MAX_EDIT_LENGTH,
  });
  if (!patch) return undefined;
  const hunks = patch.hunks.flatMap(({ lines }) => ['@@ ... @@', ...lines]);
  return `${[header(change), ...form.summary, ...hunks].join('\n')}\n`;
}

/** What the `.gitattributes` files of `revision` mark as `linguist-generated`. The last rule that matches decides. */
async function markedAsGenerated(workspace: Workspace, revision: Revision): Promise<(path: string) => boolean> {
  const { default: picomatch } = await import('picomatch');
  const files = (await workspace.filesAt(revision)).filter((file) => posix.basename(file) === '.gitattributes');
  const rules: { matches: (path: string) => boolean; generated: boolean }[] = [];
  for (const file of files.toSorted((one, other) => one.length - other.length)) {
    const lines = (await textAt(workspace, revision, file)).matchAll(
      /^([^#!\s]\S*)[ \t].*?(\S*linguist-generated\S*)/gm,
    );
    for (const [, pattern = '', attribute = ''] of lines) {
      const glob = posix.join(posix.dirname(file), pattern.includes('/') ? '' : '**', pattern);
      rules.push({
        matches: picomatch(glob, { dot: true }),
        generated: /^linguist-generated(=true)?$/.test(attribute),
      });
    }
  }
  return (path) => rules.findLast(({ matches }) => matches(path))?.generated ?? false;
}

function clippedSection(change: FileChange, diff: string): string {
  const count = (sign: string): number => diff.split(`\n${sign}`).length - 2;
  const note =
    `It was marked as generated before this change, and has ${count('+')} lines added and ${count('-')} removed. ` +
    'Check that a change to its generator or its input accounts for that.';
  return `${header(change)}\n${note}\n${clip(diff.slice(diff.indexOf('\n@@') + 1), MAX_GENERATED_DIFF)}\n`;
}

export async function shortDiff(workspace: Workspace, from: Revision, to: Revision): Promise<string> {
  const whole = await workspace.diff(from, to);
  const changes = await workspace.changes(from, to);
  const summaries = new Map<string, string>();
  for (const change of changes.filter(({ path }) => hasShortForm(path))) {
    const summary = await shortForm({ workspace, from, to }, change);
    if (summary) summaries.set(change.path, summary);
  }

  const long = whole.split(/^(?=diff --git )/m).filter((section) => section.length > MAX_GENERATED_DIFF);
  const isMarked = long.length > 0 ? await markedAsGenerated(workspace, from) : undefined;
  // Only what was there before counts, with the marks that it had then: a change cannot mark its own source.
  for (const change of changes.filter(({ path, kind }) => kind === 'modified' && !summaries.has(path))) {
    const { path } = change;
    const section = long.find((text) => text.startsWith(`diff --git a/${path} b/${path}\n`));
    if (section && (isMarked?.(path) || looksGenerated(path, await textAt(workspace, from, path)))) {
      summaries.set(path, clippedSection(change, section));
    }
  }

  if (summaries.size === 0) return whole;
  const others = changes.map(({ path }) => path).filter((path) => !summaries.has(path));
  return (await workspace.diff(from, to, others)) + [...summaries.values()].join('');
}
