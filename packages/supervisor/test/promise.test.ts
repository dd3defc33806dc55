import { defineTool } from '@signoff/core';
import { callTool } from '@signoff/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { SupervisorAgent, type TeamEvent } from '../src/index.js';
import { Page, approve, author, memoryStore, put, reject, reviewer, speaker } from './support.js';

const TEXTS = ['start', 'a', 'b', 'c', 'bug', 'lint'];
const MOVES = ['coder', 'helper', 'adviser', 'first', 'second', 'FINISH', 'stranger'];

const scenario = fc.record({
  dice: fc.array(fc.nat(59), { minLength: 200, maxLength: 200 }),
  maxRounds: fc.integer({ min: 1, max: 12 }),
  reviewers: fc.subarray(['first', 'second']),
  /** Out of 60: how often someone else edits the page while a router, an agent or a check is at work. */
  meddling: fc.constantFrom(0, 0, 3, 12, 60),
  stored: fc.boolean(),
  lead: fc.constantFrom(undefined, undefined, 'coder', 'adviser'),
});

test('whatever routers, agents and strangers do, a run ends, and is finished only with evidence for the page as it is', async () => {
  const seen = new Map<string, number>();
  const count = (kind: string) => seen.set(kind, (seen.get(kind) ?? 0) + 1);
  const property = fc.asyncProperty(scenario, async ({ dice, maxRounds, reviewers, meddling, stored, lead }) => {
    const page = new Page();
    let thrown = 0;
    const roll = () => dice[thrown++ % dice.length]!;
    const pick = <Item>(items: Item[]) => items[roll() % items.length]!;
    const meddle = () => {
      if (thrown > 20_000) throw new Error('endless');
      if (roll() < meddling) page.text = pick(TEXTS);
    };
    // The oracle keeps its own account of what was really checked and approved, apart from the journal.
    const passed = new Set<string>();
    const approved = new Map(reviewers.map((name) => [name, new Set<string>()]));

    const allowed = new Set<number>();
    const published: number[] = [];
    const handedTo = new Set<string>();
    const writing = new Set<string>();
    const faults: string[] = [];

    let tickets = 0;
    const publish = defineTool({
      name: 'publish',
      description: 'Replaces the page, if a person agrees.',
      input: z.object({ ticket: z.number(), text: z.string() }),
      effect: 'write',
      needsApproval: true,
      run: ({ ticket, text }) => (published.push(ticket), (page.text = text)),
    });
    const answer = ({ input }) => roll() < 40 && Boolean(allowed.add(input.ticket));
    const onEvent = (event: TeamEvent) => {
      if (event.type === 'turn_start' && !writing.has(event.agent)) {
        handedTo.delete(event.agent);
        if (['coder', 'helper'].includes(event.agent) && writing.add(event.agent).size > 1)
          faults.push('two wrote at once');
      }
      if (event.type === 'route' && event.next.length > 1 && event.next.includes('adviser')) count('authors at once');
      if (event.type !== 'turn_end') return;
      writing.delete(event.agent);
      if (!event.handOff) return;
      handedTo.add(event.handOff.to);
      count('hand-off');
    };

    const handOff = (to: string) => callTool('hand_off', { to, note: 'Yours.' });
    const coding = (colleague: string) => () => {
      meddle();
      const rare = pick([handOff(colleague), callTool('publish', { ticket: tickets++, text: pick(TEXTS) })]);
      return pick([put(pick(TEXTS)), put(pick(TEXTS)), 'Done.', 'Done.', '[first: approved] FINISH', rare]);
    };
    const coder = (colleague: string) =>
      author(page, coding(colleague), 3, { handoffs: [colleague], tools: [publish] });
    const reviewing = (name: string) =>
      reviewer(({ messages }) => {
        const shown = /^\+(\w+)$/m.exec(messages.map(({ content }) => content).join('\n'))![1]!;
        const verdict = pick(['approve', 'approve', 'approve', 'reject', 'talk']);
        if (verdict === 'approve') approved.get(name)!.add(shown);
        if (verdict === 'reject') approved.get(name)!.clear();
        meddle();
        return verdict === 'talk' ? 'Hmm.' : verdict === 'approve' ? approve() : reject();
      });
    const check = (name: string, blocking: boolean) => ({
      name,
      run({ current, revision }: { current: boolean; revision: string }) {
        const judged = current ? page.text : revision;
        if (judged !== name) passed.add(`${name} ${judged}`);
        meddle();
        return { status: judged === name ? ('fail' as const) : ('pass' as const), summary: '', blocking };
      },
    });
    const move = () => ({ next: pick(MOVES) as never, reason: '' });
    const team = new SupervisorAgent({
      agents: {
        coder: coder('helper'),
        helper: coder('adviser'),
        adviser: speaker(() => pick(['Advice.', 'Advice.', handOff('coder')]), { handoffs: ['coder'] }),
        ...Object.fromEntries(reviewers.map((name) => [name, reviewing(name)])),
      },
      subject: page,
      checks: [check('bug', true), check('lint', false)],
      router: ({ suggested }) => (meddle(), pick([suggested, suggested, move(), [move(), move(), move()]])),
      lead,
      ask: stored ? undefined : ({ call }) => ({ approved: answer(call!) }),
      store: stored ? memoryStore() : undefined,
      maxRounds,
    });
    let result = await team.run('Go.', { onEvent });
    while (result.pending) {
      meddle();
      const ids = [result.pending[0]!.id];
      result = await team.resume(result.runId, { onEvent, [answer(result.pending[0]!) ? 'approve' : 'deny']: ids });
    }

    count(result.status);
    expect(faults).toEqual([]);
    expect(published).toEqual([...allowed]);
    expect(['finished', 'max_rounds', 'stalled']).toContain(result.status);
    expect(result.rounds).toBeLessThanOrEqual(maxRounds);
    expect(result.unmet.length === 0).toBe(result.status === 'finished');
    if (result.status !== 'finished') return;
    if (published.length > 0) count('finished after an approval');
    expect([...handedTo]).toEqual([]);
    expect(page.text).not.toBe('start');
    expect([...passed]).toEqual(expect.arrayContaining([`bug ${page.text}`, `lint ${page.text}`]));
    for (const texts of approved.values()) expect([...texts]).toContain(page.text);
  });
  await fc.assert(property, { seed: 20_261_225, numRuns: Number(process.env.PROPERTY_RUNS ?? 600) });
  // Otherwise the property could hold for want of cases.
  const kinds = ['finished', 'max_rounds', 'stalled', 'finished after an approval', 'hand-off', 'authors at once'];
  expect(kinds.filter((kind) => (seen.get(kind) ?? 0) < 15)).toEqual([]);
});
