import * as z from 'zod';
import { argumentText, count, maybe, parseJson, text } from './json.js';
import type { DraftCall } from './wire.js';

export const fragmentSchema = z.object({
  index: count,
  id: text,
  function: maybe(z.object({ name: text, arguments: z.unknown().optional() })),
  extra_content: z.unknown().optional(),
});

type Fragment = z.infer<typeof fragmentSchema>;
export type OpenCall = DraftCall & { index: Fragment['index'] };

/** Servers leave out indexes and ids, reuse them, or repeat them on every fragment, so none can be trusted alone. */
function continued(calls: OpenCall[], { index, id, function: part }: Fragment): OpenCall | undefined {
  const candidates = index == null ? calls : calls.filter((call) => call.index === index);
  const call = candidates.findLast((candidate) => id && candidate.id === id) ?? candidates.at(-1);
  if (!part?.name) return call ?? (id ? undefined : calls.findLast(({ index: given }) => given == null));
  if (!call?.name) return call;
  if (id && call.id && id !== call.id) return undefined;
  const isWhole = call.arguments.trimEnd().endsWith('}') && parseJson(call.arguments) !== undefined;
  if (index == null && !id) return isWhole || part.name !== call.name ? undefined : call;
  const bringsMore = part.name !== call.name || argumentText(part.arguments).trim() !== '';
  return isWhole && bringsMore ? undefined : call;
}

export function addFragment(calls: OpenCall[], fragment: Fragment, isWhole: boolean): void {
  let call = isWhole ? undefined : continued(calls, fragment);
  if (!call) calls.push((call = { index: fragment.index, id: '', name: '', arguments: '' }));
  const { name, arguments: piece } = fragment.function ?? {};
  call.id ||= fragment.id ?? '';
  if (name && name !== call.name) call.name += name;
  call.arguments += argumentText(piece);
  if (fragment.extra_content != null) call.echo = { extra_content: fragment.extra_content };
}
