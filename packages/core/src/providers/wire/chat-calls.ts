// Puts the tool calls of a Chat Completions stream together from their fragments.
import * as z from 'zod';
import { argumentText, count, maybe, parseJson, text } from './json.js';
import type { RawCall } from './wire.js';

export const fragmentSchema = z.object({
  index: count,
  id: text,
  function: maybe(z.object({ name: text, arguments: z.unknown().optional() })),
  extra_content: z.unknown().optional(),
});

type Fragment = z.infer<typeof fragmentSchema>;
export type OpenCall = RawCall & { index: Fragment['index'] };

const isWholeObject = (json: string): boolean => json.trimEnd().endsWith('}') && parseJson(json) !== undefined;

/**
 * The call that a fragment continues, or undefined if it starts one. Servers leave out indexes and ids, reuse them,
 * or repeat them on every fragment, so none can be trusted alone.
 */
function continuedCall(calls: OpenCall[], { index, id, function: part }: Fragment): OpenCall | undefined {
  const candidates = index == null ? calls : calls.filter((call) => call.index === index);
  const call = candidates.findLast((candidate) => id && candidate.id === id) ?? candidates.at(-1);
  if (!part?.name) {
    if (call || id) return call;
    return calls.findLast((candidate) => candidate.index == null);
  }
  if (!call?.name) return call;
  if (id && call.id && id !== call.id) return undefined;

  const hasNewName = part.name !== call.name;
  const isWhole = isWholeObject(call.arguments);
  const isUnlabelled = index == null && !id;
  const hasArguments = argumentText(part.arguments).trim() !== '';
  const startsCall = isUnlabelled ? isWhole || hasNewName : isWhole && (hasNewName || hasArguments);
  return startsCall ? undefined : call;
}

/** `isWhole`: the reply was not streamed, so each fragment is a call of its own. */
export function addFragment(calls: OpenCall[], fragment: Fragment, isWhole: boolean): void {
  let call = isWhole ? undefined : continuedCall(calls, fragment);
  if (!call) {
    call = { index: fragment.index, id: '', name: '', arguments: '' };
    calls.push(call);
  }
  const { name, arguments: piece } = fragment.function ?? {};
  call.id ||= fragment.id ?? '';
  if (name && name !== call.name) call.name += name;
  call.arguments += argumentText(piece);
  if (fragment.extra_content != null) call.echo = { extra_content: fragment.extra_content };
}
