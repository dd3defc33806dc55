// Runs of the whole suite, kept between calls of Signoff so that a known baseline need not be made again.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { clip } from '@signoff/core';
import { listFolder, lstat, writeAtomically } from '@signoff/core/system';
import type { SetUp } from '@signoff/workspace';
import { z } from 'zod';
import manifest from '../../../../../package.json' with { type: 'json' };
import { isGreen, isWhole, type SuiteRun } from '../../suites/results.js';
import type { Suite } from '../../suites/suite.js';
import type { TestCheckContext } from '../context.js';

/** Tests also depend on what no key can hold, such as the date. */
const MAX_AGE_MS = 7 * 24 * 60 * 60 * 1000;
const MAX_REMEMBERED = 200;

const remembered = z.object({
  at: z.number(),
  inCopy: z.boolean(),
  run: z.object({
    tests: z.array(
      z.object({
        id: z.string(),
        file: z.string().optional(),
        name: z.string(),
        status: z.enum(['passed', 'failed', 'skipped', 'unrun']),
        message: z.string().optional(),
      }),
    ),
    runners: z.array(z.string()),
    complete: z.boolean(),
    running: z.array(z.string()),
    exitCode: z.number().nullable(),
    timedOut: z.boolean(),
    buildFailed: z.boolean(),
    output: z.string(),
    durationMs: z.number(),
  }),
});

export interface LocatedRun {
  run: SuiteRun;
  /** False if it ran in the user's folder. */
  inCopy: boolean;
}

/** The run of the context's revision, if nothing that it depends on has changed since. */
export function recallRun(
  { workspace, options, revision, current }: TestCheckContext,
  suite: Suite,
): LocatedRun | undefined {
  if (!options.baselines) return undefined;
  const setUp = workspace.setUp();
  const found = read(path.join(options.baselines, keyOf(revision, suite, options.report, setUp)));
  if (!found || Date.now() - found.at > MAX_AGE_MS) return undefined;
  // Work that is paid for starts from what the tests do in the user's folder, and not from a failure that may be gone.
  if (current && (found.inCopy || !isGreen(found.run))) return undefined;
  return setUp.hasChangedSince(found.at) ? undefined : found;
}

/** Keeps a run of the context's revision, if it reached every test. */
export async function rememberRun(context: TestCheckContext, suite: Suite, { run, inCopy }: LocatedRun): Promise<void> {
  const { workspace, options, revision } = context;
  const folder = options.baselines;
  if (!folder || !isWhole(run)) return;
  // The set-up includes the ignored files that the run has left.
  await workspace.snapshot();
  const file = path.join(folder, keyOf(revision, suite, options.report, workspace.setUp()));
  const entry = remembered.parse({ at: Date.now(), inCopy, run: { ...run, output: clip(run.output, 4000) } });
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeAtomically(file, JSON.stringify(entry));
    forgetOldest(folder);
  } catch {
    // Forgetting only costs time.
  }
}

function keyOf(revision: string, { command, description }: Suite, report: string | undefined, setUp: SetUp): string {
  const key = JSON.stringify([manifest.version, revision, command, description, report, setUp.id]);
  return `${createHash('sha256').update(key).digest('hex')}.json`;
}

function read(file: string): z.infer<typeof remembered> | undefined {
  try {
    return remembered.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
  } catch {
    return undefined;
  }
}

function forgetOldest(folder: string): void {
  const files = listFolder(folder).map(({ name }) => path.join(folder, name));
  if (files.length <= MAX_REMEMBERED) return;
  const newestFirst = files.toSorted((one, other) => (lstat(other)?.mtimeMs ?? 0) - (lstat(one)?.mtimeMs ?? 0));
  for (const file of newestFirst.slice(MAX_REMEMBERED)) fs.rmSync(file, { force: true });
}
