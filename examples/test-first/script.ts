// What each role says when no real model is named in MODEL. It fits the sample calculator and the default task.
import { type ScriptedStep, callTool, scriptedModel } from 'signoff/testing';

const TESTS = `import assert from 'node:assert/strict';
import test from 'node:test';
import { average } from './average.js';

test('average', () => assert.equal(average([1, 2, 6]), 3));
test('average of nothing', () => assert.throws(() => average([]), RangeError));
`;

const SOURCE = `export function average(numbers) {
  if (numbers.length === 0) throw new RangeError('There is nothing to average.');
  return numbers.reduce((sum, number) => sum + number) / numbers.length;
}
`;

const SCRIPTS: Record<string, ScriptedStep[]> = {
  planner: ['Export average(numbers) from average.js. Test a list, and that an empty one throws a RangeError.'],
  testWriter: [callTool('write_file', { path: 'average.test.js', content: TESTS }), 'Wrote two tests.'],
  coder: [callTool('write_file', { path: 'average.js', content: SOURCE }), 'Added average().'],
  reviewer: [callTool('submit_review', { verdict: 'APPROVE', summary: 'It follows the plan.', findings: [] })],
};

if (!process.env.MODEL) console.log('The replies are scripted. Set MODEL to use a real model.');

export const modelFor = (role: string) => process.env.MODEL || scriptedModel(SCRIPTS[role]!);
