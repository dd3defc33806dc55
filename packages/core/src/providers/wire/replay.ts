import type { AssistantMessage, Message, ModelRequest, ToolSpec } from '../../models/model.js';
import { echoFor, repair, replayedId, wellFormed } from './repair.js';
import type { Fields, Target, Wire } from './wire.js';

const USER_START = Buffer.from(',{"role":"user","content":"');
const USER_GAP = Buffer.from('\\n\\n');
const USER_END = Buffer.from('"}');
const LIST_END = Buffer.from(']');
const BODY_END = Buffer.from('}');

/** Items of a JSON list, each after a comma. */
const encode = (items: Fields[]): Buffer => Buffer.from(items.map((item) => `,${JSON.stringify(item)}`).join(''));

function list(name: string, parts: Buffer[]): Buffer[] {
  if (parts[0]) parts[0] = parts[0].subarray(1);
  return [Buffer.from(`,"${name}":[`), ...parts, LIST_END];
}

/** Builds request bodies. A message or tool is serialised once, so a step costs little more as the history grows. */
export class Replay {
  readonly #bytes = new WeakMap<Message | ToolSpec, Buffer>();
  readonly #wire: Wire;
  readonly #target: Target;
  readonly #author: string;

  constructor(wire: Wire, target: Target, author: string) {
    this.#wire = wire;
    this.#target = target;
    this.#author = author;
  }

  body(request: ModelRequest, extra?: Fields): Buffer {
    const { model, stream, temperature, forceTool, strict, row } = this.#target;
    const forced = request.tools.find(({ name }) => name === request.forceTool);
    // "required" cannot name a tool, so the others are not offered.
    const tools = forced && forceTool === 'required' ? [forced] : request.tools;
    const head = JSON.stringify({
      ...row.body,
      ...extra,
      model,
      stream,
      ...(temperature && request.temperature !== undefined && { temperature: request.temperature }),
      ...(strict && row.strictIsSerial && tools.length > 0 && { parallel_tool_calls: false }),
      ...this.#wire.fields(request, this.#target),
    });
    const choice = forced && { named: this.#wire.namedChoice(forced.name), required: 'required', none: '' }[forceTool];
    const toolParts = tools.map((tool) => this.#bytes.get(tool) ?? this.#keep(tool, this.#tool(tool)));
    const parts: Buffer[] = [Buffer.from(head.slice(0, -1))];
    return Buffer.concat(
      parts.concat(
        tools.length > 0 ? list('tools', toolParts) : [],
        list(this.#wire.list, this.#conversation(request)),
        choice ? Buffer.from(`,"tool_choice":${JSON.stringify(choice)}}`) : BODY_END,
      ),
    );
  }

  #conversation({ instructions, messages }: ModelRequest): Buffer[] {
    const parts = this.#wire.opening(wellFormed(instructions)).map((item) => encode([item]));
    let caller: AssistantMessage | undefined;
    for (const message of messages) {
      if (message.role === 'assistant') caller = message;
      const bytes = this.#bytes.get(message) ?? this.#keep(message, this.#message(message, caller));
      if (message.role !== 'user') parts.push(bytes);
      // Many chat templates insist that roles alternate.
      else if (parts.at(-1) === USER_END) parts.splice(-1, 0, USER_GAP, bytes);
      else parts.push(USER_START, bytes, USER_END);
    }
    return parts;
  }

  #message(message: Message, caller: AssistantMessage | undefined): Buffer {
    const echo = echoFor(this.#author, caller);
    if (message.role === 'assistant') return encode(this.#wire.assistant(repair(message, echo), this.#target));
    const content = wellFormed(message.content) || '(empty)';
    if (message.role === 'tool') return encode([this.#wire.result(replayedId(message.callId, echo), content)]);
    return Buffer.from(JSON.stringify(content).slice(1, -1));
  }

  #tool(tool: ToolSpec): Buffer {
    return encode([this.#wire.tool(tool, this.#target.strict && tool.strictParameters !== undefined)]);
  }

  #keep(key: Message | ToolSpec, bytes: Buffer): Buffer {
    this.#bytes.set(key, bytes);
    return bytes;
  }
}
