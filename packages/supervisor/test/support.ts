import { Agent, type AgentOptions, ReviewAgent } from '@signoff/agents';
import { type Check, type Subject, defineTool } from '@signoff/core';
import { callTool, scriptedModel } from '@signoff/core/testing';
import * as z from 'zod';
import type { Entry, RunStore } from '../src/index.js';

export { approve, reject, route } from '../../../test/support/endpoint.js';

type Script = Parameters<typeof scriptedModel>[0];

/** The smallest real subject: one text, which is its own revision. */
export class Page implements Subject {
  text = 'start';
  snapshot = () => Promise.resolve(this.text);
  diff = (from: string, to: string) => Promise.resolve(`-${from}\n+${to}\n`);
  changes = () => Promise.resolve([{ path: 'page', kind: 'modified' as const }]);
  restore = (revision: string) => Promise.resolve(void (this.text = revision));
}

export const put = (text: string) => callTool('put', { text });

export function author(page: Page, script: Script, maxSteps?: number, more: Partial<AgentOptions> = {}) {
  const model = scriptedModel(script);
  const tool = defineTool({
    name: 'put',
    description: 'Replaces the page.',
    input: z.object({ text: z.string() }),
    effect: 'write',
    run: ({ text }) => ((page.text = text), 'TOOL_OUTPUT'),
  });
  return Object.assign(
    new Agent({
      model,
      description: 'Writes.',
      instructions: 'Write.',
      maxSteps,
      ...more,
      tools: [tool, ...(more.tools ?? [])],
    }),
    seenBy(model),
  );
}

/** An author whose words are all its work, unless it is given tools. */
export function speaker(script: Script, more: Partial<AgentOptions> = {}) {
  const model = scriptedModel(script);
  return Object.assign(new Agent({ model, description: 'Speaks.', instructions: 'Speak.', ...more }), seenBy(model));
}

/** Each caller waits until `count` have come, so a test hangs unless they work at once. */
export function meeting(count: number) {
  let arrived = 0;
  let release: () => void;
  const all = new Promise<void>((resolve) => (release = resolve));
  return () => (++arrived === count && release(), all);
}

export function reviewer(script: Script, after?: string[]) {
  const model = scriptedModel(script);
  return Object.assign(new ReviewAgent({ model, after }), seenBy(model));
}

function seenBy({ requests }: ReturnType<typeof scriptedModel>) {
  return {
    requests,
    saw: (index: number) =>
      requests
        .at(index)!
        .messages.map(({ content }) => content)
        .join('\n'),
  };
}

/** Fails on a page with "bug" in it. `runs` lists the revisions that it judged. */
export function noBugs(more: object = {}): Check & { runs: string[] } {
  const runs: string[] = [];
  return {
    name: 'tests',
    runs,
    run({ revision }) {
      runs.push(revision);
      return revision.includes('bug')
        ? { status: 'fail', summary: 'a bug', details: 'THE_TRACEBACK', ...more }
        : { status: 'pass', summary: 'fine' };
    },
  };
}

export function memoryStore(): RunStore & { entries: Entry[] } {
  const entries: Entry[] = [];
  return {
    entries,
    append: (_runId, more) => Promise.resolve(void entries.push(...JSON.parse(JSON.stringify(more)))),
    read: () => Promise.resolve(structuredClone(entries)),
  };
}
