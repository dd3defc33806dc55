import type { Model } from '@signoff/core';
import { type ScriptedReply, callTool, scriptedModel } from '@signoff/core/testing';

const route = (next: string, reason: string): ScriptedReply => callTool('route', { next, reason });

const addTest = (name: string, assertion: string): ScriptedReply =>
  callTool('edit_file', {
    path: 'calculator.test.js',
    old_text: "test('subtract'",
    new_text: `test('${name}', () => {\n  ${assertion}\n});\n\ntest('subtract'`,
  });

/** The replies of a demo with no model. The tools that they call, the tests and the gates are real. */
export function scriptedModels(): Record<'supervisor' | 'coder' | 'reviewer', Model> {
  return {
    supervisor: scriptedModel([
      route('reviewer', 'The guard is in and the tests pass.'),
      route('reviewer', 'The coder has answered the finding.'),
      route('FINISH', 'The tests pass and the reviewer approved.'),
    ]),
    coder: scriptedModel([
      { calls: ['calculator.js', 'calculator.test.js'].map((path) => ({ name: 'read_file', input: { path } })) },
      callTool('edit_file', {
        path: 'calculator.js',
        old_text: '  return a / b;',
        new_text: "  if (b === 0) throw new RangeError('Cannot divide by zero');\n  return a / b;",
      }),
      addTest('divide refuses zero', 'assert.throws(() => calculator.divide(1, 0), RangeError);'),
      callTool('run_command', { command: 'node --test' }),
      'divide() now throws a RangeError for a zero divisor, and a test covers that.',
      addTest('divide', 'assert.equal(calculator.divide(6, 3), 2);'),
      'divide() throws a RangeError for a zero divisor. Tests cover that, and normal division too.',
    ]),
    reviewer: scriptedModel([
      callTool('search_code', { pattern: 'divide' }),
      callTool('submit_review', {
        verdict: 'REQUEST_CHANGES',
        summary: 'The guard is right, but a divide() that always threw would pass these tests.',
        findings: [
          { severity: 'must_fix', path: 'calculator.test.js', line: 9, message: 'Add a test of normal division.' },
        ],
      }),
      callTool('submit_review', { verdict: 'APPROVE', summary: 'Both paths are tested now.', findings: [] }),
    ]),
  };
}
