import { type Entry, type NewEntry, decide, positionOf, stateOf, unmetGates } from '@signoff/supervisor/rules';
import { gatesOf, type Policy } from '@signoff/teams/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SlimJournal } from '../src/worker/slim-journal.js';
import { rulesFrom, withoutText } from '../src/workflow/rules.js';

const POLICIES: Policy[] = [
  { kind: 'standard' },
  { kind: 'fix' },
  { kind: 'build', threshold: 0.85, securityAlways: false },
];
const roster = [
  { name: 'coder', role: 'author' },
  { name: 'security', role: 'reviewer' },
  { name: 'reviewer', role: 'reviewer', after: ['security'] },
] as const;
const checks = [{ name: 'tests', settings: 'WORDS' }, { name: 'security-scan' }];

test('decide comes to the same action on a slim journal as on the full one, and sees none of its words', () => {
  const endings = new Set<string>();
  fc.assert(
    fc.property(fc.constantFrom(...POLICIES), fc.infiniteStream(fc.noBias(fc.nat(999))), (policy, dice) => {
      const pick = <T>(...options: T[]) => options[dice.next().value % options.length]!;
      const rules = { roster, checks, gates: gatesOf(policy), maxRounds: 9 };
      const slim = new SlimJournal(rules, policy);
      const journal: Entry[] = [];
      const record = (...entries: NewEntry[]) => journal.push(...entries.map((entry) => ({ ...entry, at: 0 })));
      record({ type: 'start', runId: 'r', task: 'WORDS', overview: 'WORDS', meta: 'WORDS', base: 'a', revision: 'a' });
      const findings = () => [{ severity: 'must_fix' as const, message: 'WORDS', risk: pick('low', 'high') as 'low' }];

      for (;;) {
        const action = decide(rules, journal);
        const entries = JSON.stringify(slim.of(journal));
        expect(withoutText(decide(rulesFrom(slim.rules), JSON.parse(entries)))).toEqual(withoutText(action));
        expect(entries + JSON.stringify(slim.rules)).not.toContain('WORDS');
        const state = stateOf(rules, journal);
        const unmet = unmetGates(rules, state);
        if (action.type === 'check') {
          const status = pick('pass', 'pass', 'pass', 'fail') as 'pass';
          const approval =
            status === 'pass' ? undefined : pick(undefined, { id: pick('WORDS', 'WORDS 2'), details: 'WORDS' });
          const result = { status, summary: pick('WORDS', 'WORDS 2'), details: 'WORDS', blocking: pick(true, false) };
          const { settings } = checks.find(({ name }) => name === action.name)!;
          record({ ...action, settings, result: { ...result, approval, score: pick(1, 0.7), findings: findings() } });
        } else if (action.type === 'route') {
          const next = [unmet.length === 0 ? 'FINISH' : (pick(...unmet).next ?? 'coder')];
          record({
            type: 'usage',
            agent: 'supervisor',
            model: 'WORDS',
            usage: { inputTokens: 1, outputTokens: 1, costUsd: 0 },
          });
          record({ type: 'route', next, by: 'router', reason: 'WORDS', position: positionOf(state, unmet) });
        } else if (action.type === 'turn') {
          const turn = { type: 'turn', agent: action.agents[0]!, ending: 'done', summary: 'WORDS' } as const;
          const revision = turn.agent === 'coder' ? pick('a', 'b', 'b', 'c') : state.revision;
          const verdict = { approved: pick(true, true, false), score: pick(1, 0.5), findings: findings() };
          if (revision !== state.revision) record({ type: 'revision', revision, cause: 'turn', files: ['WORDS'] });
          record(
            turn.agent === 'coder'
              ? { ...turn, revision, role: 'author' }
              : { ...turn, revision, role: 'reviewer', verdict },
          );
          if (pick(true, ...Array(15).fill(false))) record({ type: 'resume' }, { type: 'answer', message: 'WORDS' });
        } else return void endings.add(action.type === 'end' ? action.status : action.type);
      }
    }),
    { seed: 8, numRuns: 300 },
  );
  expect([...endings].toSorted()).toEqual(['finished', 'max_rounds', 'needs_approval', 'stalled']);
});
