// A scripted provider with a prompt cache, as a `fetch`. It answers on whichever wire it is asked.

type Fields = Record<string, unknown>;

export interface CacheRules {
  /** No shorter prefix is cached. */
  minTokens: number;
  /** The field that a request needs for anything to be cached. */
  askedBy?: 'cache_control' | 'prompt_cache_key';
  /** What goes into the cache is counted, and costs more than plain input. */
  chargesWrites?: boolean;
}

export interface Step {
  text: string;
  call?: { name: string; input: Fields };
}

interface Counts {
  input: number;
  read: number;
  written: number;
  output: number;
}

const tokensIn = (texts: string[]): number => Math.ceil(texts.join('').length / 4);

/** The prompt in the order in which it is cached. A cache mark is no part of it. */
function blocksOf({ tools, system, instructions, messages, input }: Fields): string[] {
  const withoutMarks = (key: string, value: unknown): unknown => (key === 'cache_control' ? undefined : value);
  return [tools, system ?? instructions ?? '', ...((messages ?? input) as unknown[])].map((block) =>
    JSON.stringify(block, withoutMarks),
  );
}

function chatReply({ text, call }: Step, id: string, { input, read, written, output }: Counts): Fields {
  const tool_calls = call && [{ id, function: { name: call.name, arguments: JSON.stringify(call.input) } }];
  const prompt_tokens_details = { cached_tokens: read, cache_write_tokens: written };
  return {
    choices: [{ message: { content: text, tool_calls }, finish_reason: 'stop' }],
    usage: { prompt_tokens: input, completion_tokens: output, prompt_tokens_details },
  };
}

function responsesReply({ text, call }: Step, id: string, { input, read, written, output }: Counts): Fields {
  const calls = call
    ? [{ type: 'function_call', call_id: id, name: call.name, arguments: JSON.stringify(call.input) }]
    : [];
  const input_tokens_details = { cached_tokens: read, cache_write_tokens: written };
  return {
    status: 'completed',
    output: [{ type: 'message', content: [{ type: 'output_text', text }] }, ...calls],
    usage: { input_tokens: input, output_tokens: output, input_tokens_details },
  };
}

function messagesReply({ text, call }: Step, id: string, { input, read, written, output }: Counts): Fields {
  return {
    content: [{ type: 'text', text }, ...(call ? [{ type: 'tool_use', id, ...call }] : [])],
    stop_reason: call ? 'tool_use' : 'end_turn',
    usage: {
      input_tokens: input - read - written,
      cache_read_input_tokens: read,
      cache_creation_input_tokens: written,
      output_tokens: output,
    },
  };
}

/** Plays the steps in order. What a request shares with the one before it is read from the cache, if there are rules. */
export function cachedProvider(steps: readonly Step[], rules?: CacheRules): typeof fetch {
  let cached: string[] = [];
  let played = 0;
  return (url, init) => {
    const raw = init!.body as string;
    const blocks = blocksOf(JSON.parse(raw) as Fields);
    const input = tokensIn(blocks);
    const isAsked = !rules?.askedBy || raw.includes(`"${rules.askedBy}"`);
    const isCached = rules !== undefined && isAsked && input >= rules.minTokens;
    const firstNew = blocks.findIndex((block, index) => block !== cached[index]);
    const shared = tokensIn(blocks.slice(0, firstNew));
    const read = isCached && shared >= rules.minTokens ? shared : 0;
    cached = isCached ? blocks : [];

    const step = steps[played++]!;
    const written = isCached && rules.chargesWrites ? input - read : 0;
    const counts = { input, read, written, output: tokensIn([JSON.stringify(step)]) };
    const path = url as string;
    const reply = path.endsWith('/messages') ? messagesReply : path.endsWith('/responses') ? responsesReply : chatReply;
    return Promise.resolve(Response.json(reply(step, `call${10_000 + played}`, counts)));
  };
}
