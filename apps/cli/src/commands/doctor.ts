import path from 'node:path';
import { plural } from '@signoff/core';
import { existingFolder } from '@signoff/runs';
import type { Diagnosis } from '../doctor/diagnosis.js';
import { examine } from '../doctor/examine.js';
import { type JobFlags, configOf, settingsFromFlags } from '../flags.js';
import { EXIT, interruption } from '../process.js';
import { jsonLine, plain } from '../view/plain.js';
import { Style, writeLines } from '../view/style.js';

const TONES = { ok: 'good', warn: 'warn', fail: 'bad' } as const;

function conclusion(checks: readonly Diagnosis[]): string {
  const [failures, gaps] = ['fail', 'warn'].map((wanted) => checks.filter(({ status }) => status === wanted).length);
  if (failures) return `A run cannot start. Fix the ${plural(failures, 'gap')} marked ✗.`;
  return gaps ? `A run can start, with ${plural(gaps, 'optional gap')} marked !` : 'A run can start.';
}

export async function doctor(flags: JobFlags): Promise<number> {
  const signal = interruption();
  const style = new Style(process.stdout);
  const repo = await existingFolder(path.resolve(flags.repo ?? '.'));
  const checks: Diagnosis[] = [];
  for await (const check of examine({ repo, config: configOf(flags), flags: await settingsFromFlags(flags) }, signal)) {
    signal.throwIfAborted();
    checks.push(check);
    const lead = `${style.mark(TONES[check.status])} ${style.ink.bold(check.name.padEnd(8))}  `;
    if (!flags.json) writeLines(process.stdout, style.hang(lead, plain(check.message)));
  }
  const ok = checks.every(({ status }) => status !== 'fail');
  process.stdout.write(flags.json ? jsonLine({ ok, checks }) : `\n${conclusion(checks)}\n`);
  return ok ? EXIT.ok : EXIT.notSignedOff;
}
