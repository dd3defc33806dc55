// Puts the tool calls of a Chat Completions stream together from their fragments.
import { isDeepStrictEqual } from 'node:util';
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

export interface OpenCall extends Omit<RawCall, 'arguments'> {
  index: Fragment['index'];
  /** The arguments, as they came. */
  pieces: string[];
}

const isWholeObject = (json: string): boolean => json.trimEnd().endsWith('}') && parseJson(json) !== undefined;

const isSameJson = (a: string, b: string): boolean => isWholeObject(a) && isDeepStrictEqual(parseJson(a), parseJson(b));

/** Some servers put `{}` before or after the arguments, or end with all of them again, or repeat them in each piece. */
export function joinArguments(pieces: readonly string[]): string {
  const joined = pieces.join('');
  if (parseJson(joined) !== undefined) return joined;
  const real = pieces.filter((piece, index) => piece.trim() !== '{}' || (index > 0 && index < pieces.length - 1));
  const withoutEmpty = real.join('').replace(/^\s*\{\}(?=\s*\{)/, '');
  if (isWholeObject(withoutEmpty)) return withoutEmpty;
  const last = real.at(-1) ?? '';
  const earlier = real.slice(0, -1);
  const isRepeat = isSameJson(earlier.join(''), last) || earlier.every((piece) => last.startsWith(piece));
  return isWholeObject(last) && isRepeat ? last : joined;
}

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
  const soFar = call.pieces.join('');
  if (index == null && !id) return isWholeObject(soFar) || hasNewName ? undefined : call;
  if (!isWholeObject(soFar)) return call;
  const piece = argumentText(part.arguments).trim();
  const isSameCall = piece === '' || soFar.trim() === '{}' || isSameJson(soFar, piece);
  return isSameCall && !hasNewName ? call : undefined;
}

/** `isWhole`: the reply was not streamed, so each fragment is a call of its own. */
export function addFragment(calls: OpenCall[], fragment: Fragment, isWhole: boolean): void {
  let call = isWhole ? undefined : continuedCall(calls, fragment);
  if (!call) {
    call = { index: fragment.index, id: '', name: '', pieces: [] };
    calls.push(call);
  }
  const { name, arguments: piece } = fragment.function ?? {};
  call.id ||= fragment.id ?? '';
  if (name && name !== call.name) call.name += name;
  if (argumentText(piece)) call.pieces.push(argumentText(piece));
  if (fragment.extra_content != null) call.echo = { extra_content: fragment.extra_content };
}
