import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextFilter, withoutThoughts } from '../../src/providers/client/thinking.js';
import { BodyParser } from '../../src/providers/client/read-reply.js';
import { chat } from '../../src/providers/wire/chat.js';
import { responses } from '../../src/providers/wire/responses.js';
import { DONE, delta, fragment, frame, usage } from './server.js';

const SEEDED = { seed: 20_261_225, numRuns: 300 };
const words = fc.string({
  unit: fc.constantFrom(...'ab {}"\\\n\r:é漢'.split(''), '🙂', 'data: ', '[DONE]'),
  maxLength: 20,
});
const cuts = fc.array(fc.nat(), { maxLength: 30 });
const call = fc.record({
  name: fc.constantFrom('read', 'write'),
  arguments: fc.dictionary(words, words, { maxKeys: 3 }).map((input) => JSON.stringify(input)),
});
const reply = fc.record({ text: words, thought: words, calls: fc.array(call, { maxLength: 4 }) });

function split(whole, points) {
  const at = [0, ...points.map((point) => point % (whole.length + 1)).sort((a, b) => a - b), whole.length];
  return at.slice(1).map((end, index) => whole.slice(at[index], end));
}

/** How servers label the fragments of call `n`: on the first, and on the later ones. */
const LABELS = {
  openai: (n, first, name) => (first ? [n, `id${n}`, name] : [n]),
  'empty ids on later fragments': (n, first, name) => (first ? [n, `id${n}`, name] : [n, '', '']),
  'no index': (n, first, name) => (first ? [undefined, `id${n}`, name] : []),
  'one index for all': (n, first, name) => (first ? [0, `id${n}`, name] : [0]),
  'no ids': (n, first, name) => (first ? [n, undefined, name] : [n]),
  'no index or id': (_n, first, name) => (first ? [undefined, '', name] : []),
  'one id for all': (n, first, name) => (first ? [n, 'same', name] : [n]),
  'id and name on every fragment': (n, _first, name) => [n, `id${n}`, name],
};

function chatEvents({ text, thought, calls }, points, label) {
  const fragments = calls.flatMap((call, n) =>
    split(call.arguments, points).map((piece, index) => {
      const [at, id, name] = label(n, index === 0, call.name);
      return fragment(at, id, name, piece);
    }),
  );
  return [
    ': comment\n\n',
    { choices: [] },
    ...split(thought, points).map((piece) => delta({ reasoning_content: piece })),
    ...split(text, points).map((piece) => delta({ content: piece })),
    ...fragments.map((part) => delta({ tool_calls: [part] })),
    { choices: [{ index: 0, finish_reason: 'stop' }] },
  ];
}

function assemble(wire, bytes, points) {
  let streamed = '';
  const reader = wire.reader((text) => (streamed += text));
  const parser = new BodyParser(reader);
  for (const piece of split(bytes, points)) parser.add(piece);
  parser.end();
  const draft = reader.reply();
  return { ...draft, streamed, calls: draft.calls.map(({ name, arguments: text }) => ({ name, arguments: text })) };
}

const encode = (events, newline = '\n') => Buffer.from(events.map(frame).join('').replaceAll('\n', newline));
const newline = fc.constantFrom('\n', '\r\n');

test.for(Object.entries(LABELS))('a chat stream (%s) gives the same reply wherever it is cut', ([, label]) => {
  const property = fc.property(reply, cuts, cuts, newline, (sent, inText, inBytes, lineEnd) => {
    const bytes = encode([...chatEvents(sent, inText, label), usage(), DONE], lineEnd);
    expect(assemble(chat, bytes, inBytes)).toMatchObject({
      text: sent.text,
      streamed: sent.text,
      calls: sent.calls,
      echo: { reasoning_content: sent.thought },
      tokens: { inputTokens: 1000 },
    });
  });
  fc.assert(property, SEEDED);
});

test('a Responses stream gives the same reply wherever it is cut', () => {
  const property = fc.property(reply, cuts, cuts, newline, ({ text, calls }, inText, inBytes, lineEnd) => {
    const items = [
      { type: 'message', content: [{ type: 'output_text', text }] },
      ...calls.map((call, n) => ({ type: 'function_call', call_id: `id${n}`, ...call })),
    ];
    const events = [
      ...split(text, inText).map((piece) => ({ type: 'response.output_text.delta', delta: piece })),
      ...items.map((item) => ({ type: 'response.output_item.done', item })),
      { type: 'response.completed', response: { status: 'completed', output: items } },
    ];
    expect(assemble(responses, encode(events, lineEnd), inBytes)).toMatchObject({ text, streamed: text, calls });
  });
  fc.assert(property, SEEDED);
});

test('a stream that stops anywhere before its finish reason is never a reply', () => {
  const property = fc.property(reply, cuts, fc.nat(), (sent, points, stop) => {
    const bytes = encode(chatEvents(sent, points, LABELS.openai));
    const start = bytes.subarray(0, stop % (bytes.length - '\n\n'.length));
    expect(() => assemble(chat, start, points)).toThrow(/ended early|broke off/);
  });
  fc.assert(property, SEEDED);
});

test('thoughts are never shown, wherever their tags are cut', () => {
  const property = fc.property(words, words, cuts, (thought, answer, points) => {
    const whole = `\n<think>${thought}</think>\n${answer}`;
    let shown = '';
    const filter = new TextFilter((text) => (shown += text));
    for (const piece of split(whole, points)) filter.add(piece);
    filter.finish(withoutThoughts(whole));
    expect(shown).toBe(answer.trimStart());
  });
  fc.assert(property, SEEDED);
});
