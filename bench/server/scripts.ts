export interface Call {
  name: string;
  input: object;
}

export interface Turn {
  agent: 'coder' | 'reviewer';
  /** So many calls to the in-memory tool, or these calls. One more reply ends the turn. */
  calls: number | Call[];
  approves?: boolean;
}

export const RESULT_BYTES = 4096;

const longTurn = (steps: number): Turn[] => [
  { agent: 'coder', calls: steps },
  { agent: 'reviewer', calls: 0, approves: true },
];

const edit = { name: 'write_file', input: { path: 'calc.js', content: 'exports.add = (a, b) => b + a;\n' } };
const read = { name: 'read_file', input: { path: 'calc.js' } };

export const SCRIPTS = {
  team: [
    { agent: 'coder', calls: 3 },
    { agent: 'reviewer', calls: 2 },
    { agent: 'coder', calls: 2 },
    { agent: 'reviewer', calls: 1, approves: true },
  ],
  steps50: longTurn(50),
  steps500: longTurn(500),
  // The second turn of the coder changes nothing, so its revision must not be tested again.
  command: [
    { agent: 'coder', calls: [read, edit] },
    { agent: 'reviewer', calls: [read] },
    { agent: 'coder', calls: [read] },
    { agent: 'reviewer', calls: [], approves: true },
  ],
} satisfies Record<string, Turn[]>;
export type ScriptName = keyof typeof SCRIPTS;

/** Every request of a run carries its mark, which tells the server the script and the run. */
export const MARK = /@@(\w+)\.[\w-]+@@/g;
export const markOf = (script: ScriptName, run: string): string => `@@${script}.${run}@@`;
