import { randomUUID } from 'node:crypto';
import { RESULT_BYTES, type ScriptName, markOf } from '../server/scripts.js';
import { serve } from './child.js';
import { cpuMs, peakMemoryMb } from './measure.js';

/** The words of the team, which are the same in every framework. */
export const TEAM = {
  supervisor: 'You lead a coder and a reviewer. Have the coder do the task, and go on until the reviewer approves.',
  coder: { description: 'Edits the code.', instructions: 'You are a coder. Do the task, and say what you changed.' },
  reviewer: { description: 'Reviews the code.', instructions: 'You are a reviewer. Approve, or request changes.' },
  tool: { name: 'read_file', description: 'Reads a file.' },
  maxSteps: 600,
};

const LINE = 'export const share = (total: number, parts: number): number => divide(total, parts); // "safe"\n';
const CONTENT = LINE.repeat(Math.ceil(RESULT_BYTES / LINE.length));

export const readFile = ({ path }: { path: string }): string => `${path}\n${CONTENT}`.slice(0, RESULT_BYTES);

/** Carries out a task, reading the stream as it comes, and gives the team's last words. */
export type Team = (task: string) => Promise<string>;
export interface Setup {
  url: string;
  /** Signoff only: no supervisor model. */
  modelFree?: boolean;
}

async function play(team: Team, script: ScriptName): Promise<void> {
  const mark = markOf(script, randomUUID().slice(0, 8));
  const words = await team(`Guard divide() against zero. ${mark}`);
  if (!words.includes(mark)) throw new Error(`The run ${mark} ended with words that are not its own: ${words}`);
}

function contestantApi(build: (setup: Setup) => Team) {
  let team: Team;
  return {
    build: (setup: Setup): void => void (team = build(setup)),
    /** CPU milliseconds for a run, on average. */
    async play({ script, runs }: { script: ScriptName; runs: number }): Promise<number> {
      const before = cpuMs();
      for (let count = 0; count < runs; count += 1) await play(team, script);
      return (cpuMs() - before) / runs;
    },
    /** Peak memory in MB, with this many separate teams at work. */
    async crowd({ teams, ...setup }: Setup & { teams: number }): Promise<number> {
      await Promise.all(Array.from({ length: teams }, () => play(build(setup), 'team')));
      return peakMemoryMb();
    },
  };
}
export type ContestantApi = ReturnType<typeof contestantApi>;

/** Makes this process a contestant. */
export const serveContestant = (build: (setup: Setup) => Team): void => serve(contestantApi(build));
