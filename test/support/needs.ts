import { spawnSync } from 'node:child_process';

export const hasProgram = (program: string) => spawnSync('sh', ['-c', 'command -v "$0"', program]).status === 0;

/** Skips the test when an outside program is missing. Under CI=true that is a failure, so that nothing hides. */
export function needs(context: { skip(note?: string): void }, ...programs: string[]) {
  const missing = programs.filter((program) => !hasProgram(program));
  if (missing.length === 0) return;
  const reason = `needs ${missing.join(', ')} on PATH`;
  if (process.env.CI === 'true') throw new Error(`This test ${reason}; .ci/run should install it.`);
  context.skip(reason);
}
