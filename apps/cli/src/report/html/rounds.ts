import { isRecord, plural } from '@signoff/core';
import { type CallEntry, cutShort } from '@signoff/supervisor';
import { duration, spending } from '../../view/figures.js';
import type { Round, Step } from '../../view/timeline.js';
import { subjectOfCall } from '../../view/words.js';
import { type Content, type Markup, markup } from './markup.js';
import { check, code, findings, item, mark, prose, review } from './parts.js';

const MAX_CALLS = 1000;

/** A call's arguments as a person reads them: text as its lines, and not as one line of JSON. */
function argumentsOf({ arguments: text }: CallEntry): string {
  try {
    const input: unknown = JSON.parse(text);
    if (!isRecord(input)) return text;
    const given = Object.entries(input).filter(([, value]) => value !== null);
    const shown = given.map(([name, value]) => {
      const words = typeof value === 'string' ? value.replace(/\n$/, '') : JSON.stringify(value);
      return words.includes('\n') ? `${name}:\n${words.replace(/^/gm, '  ')}` : `${name}: ${words}`;
    });
    return shown.join('\n');
  } catch {
    // A long call is stored with its middle cut out.
    return text;
  }
}

function call(entry: CallEntry): Markup {
  const { ok, tool, result } = entry;
  const title = markup`${!ok && mark('bad')} <code>${tool}</code> <span class="quiet">${subjectOfCall(entry.arguments)}</span>`;
  return markup`<details class="call"><summary>${title}</summary>${code(argumentsOf(entry))}${code(result)}</details>\n`;
}

function round({ number, agent, why, calls, usage, ms, turn }: Round, maxCalls: number): Markup {
  const problem = turn ? cutShort(turn) : 'did not end its turn';
  const left = calls.length > maxCalls && markup`<p class="quiet">${calls.length - maxCalls} more are left out.</p>`;
  const body = [
    markup`<h3>${agent} <span class="quiet">${duration(ms)}, ${spending(usage)}</span></h3><p class="quiet">${why}</p>`,
    turn?.verdict ? review({ ...turn.verdict, agent, summary: turn.summary }) : prose(turn?.summary ?? ''),
    findings(turn?.reports ?? []),
    problem && item('warn', `${agent} ${problem}`),
    calls.length > 0 &&
      markup`<details><summary>${plural(calls.length, 'tool call')}</summary>${calls.slice(0, maxCalls).map(call)}${left}</details>`,
  ];
  return markup`<li class="round"><span class="number" title="Round">${number ?? '…'}</span>${body}</li>\n`;
}

export function rounds(steps: readonly Step[]): Content {
  const maxCalls = Math.ceil(MAX_CALLS / steps.filter(({ type }) => type === 'round').length);
  const items = steps.map((step) => {
    if (step.type === 'round') return round(step, maxCalls);
    return markup`<li>${step.type === 'check' ? check(step.name, step.result) : prose(step.text)}</li>\n`;
  });
  return markup`<ol class="timeline">${items}</ol>`;
}
