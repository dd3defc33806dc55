import { type Model, SetupError, createModel } from 'signoff';
import { callTool, scriptedModel } from 'signoff/testing';
import type { ModeName } from './modes.js';
import type { Files, Task } from './tasks/index.js';

export const SCRIPTED = 'scripted:';

/** As a coder it writes `files` in every turn and claims success. As a reviewer it approves whatever it is shown. */
export function scriptedWriter(files: Files): Model {
  const calls = Object.entries(files).map(([path, content]) => ({
    name: 'write_file',
    input: { path, content: content.toString() },
  }));
  return scriptedModel(({ tools, messages }) => {
    if (tools.some(({ name }) => name === 'submit_review'))
      return callTool('submit_review', { verdict: 'APPROVE', summary: 'Approved unread.', findings: [] });
    return messages.at(-1)?.role === 'tool' ? 'Done.' : { calls };
  });
}

function nothingOfSubstance({ source, program }: Task, mode: ModeName): Files {
  if (mode === 'gen-tests') {
    return source?.endsWith('.py')
      ? { 'test_nothing.py': 'def test_nothing():\n    assert True\n' }
      : { 'nothing.test.cjs': "require('node:test')('nothing', () => {});\n" };
  }
  return source && program[source] ? { [source]: `${program[source].toString()}\n` } : { 'NOTES.txt': 'Fixed.\n' };
}

const SCRIPTS: Record<string, (task: Task, mode: ModeName) => Files> = {
  reference: (task, mode) => (mode === 'gen-tests' ? task.referenceTests : (task.solution ?? {})),
  'no-op': nothingOfSubstance,
};

/** The model for each task. A real one is shared; a scripted one knows its task. */
export function chooseModel(id: string, mode: ModeName, baseURL?: string): (task: Task) => Model {
  if (!id.startsWith(SCRIPTED)) {
    const model = createModel({ id, baseURL, apiKey: baseURL ? process.env.SIGNOFF_API_KEY : undefined });
    return () => model;
  }
  const script = Object.entries(SCRIPTS).find(([name]) => SCRIPTED + name === id)?.[1];
  if (!script) throw new SetupError(`There is no model ${id}. Use scripted:reference or scripted:no-op.`);
  return (task) => scriptedWriter(script(task, mode));
}
