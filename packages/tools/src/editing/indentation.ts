const indentOf = (line: string): string => /^[ \t]*/.exec(line)![0];
const isBlank = (line: string): boolean => line.trim() === '';

/**
 * Rewrites `replacement` in the file's indentation, going by how `given` differs from the lines that it `matched`.
 * Undefined when they differ in no consistent way, since a guess could move code into another block.
 */
export function reindent(
  replacement: string[],
  given: string[],
  matched: string[],
  file: string[],
): string[] | undefined {
  // Models often start a quotation at the first word, and indent the other lines in full.
  const startsBare = indentOf(given[0]!) === '' && given.slice(1).some((line) => !isBlank(line));
  const whole = pairsOf(given, matched);
  const pairs = whole ?? (startsBare ? pairsOf(given.slice(1), matched.slice(1)) : undefined);
  if (!pairs) return undefined;
  const [theirs, ours] = [stepOf([...given, '', ...replacement]), stepOf(matched) ?? stepOf(file)];
  const agrees = [...pairs].every(([from, to]) => from === to && from !== '');

  const convert = (indent: string): string => {
    const gap = (from: string): number => indent.length - from.length;
    const [from, to] = [...pairs].reduce((best, pair) =>
      Math.abs(gap(pair[0])) < Math.abs(gap(best[0])) ? pair : best,
    );
    if (gap(from) === 0) return to;
    if (agrees || !theirs || !ours) return gap(from) > 0 ? to + indent.slice(from.length) : to.slice(0, gap(from));
    const levels = Math.trunc(gap(from) / theirs.length);
    const rest = gap(from) % theirs.length;
    if (gap(from) > 0) return to + ours.repeat(levels) + ' '.repeat(rest);
    return to.slice(0, Math.max(0, to.length + levels * ours.length + rest));
  };
  return replacement.map((line, at) => {
    if (isBlank(line)) return '';
    const indent = !whole && at === 0 && indentOf(line) === '' ? indentOf(matched[0]!) : convert(indentOf(line));
    return indent + line.trimStart();
  });
}

function pairsOf(given: string[], matched: string[]): Map<string, string> | undefined {
  const pairs = new Map<string, string>();
  for (const [at, line] of given.entries()) {
    if (isBlank(line)) continue;
    const [from, to] = [indentOf(line), indentOf(matched[at]!)];
    const contradicts = ([a, b]: [string, string]): boolean =>
      Math.sign(a.length - from.length) !== Math.sign(b.length - to.length);
    if ([...pairs].some(contradicts)) return undefined;
    pairs.set(from, to);
  }
  return pairs;
}

/** The most common increase of indentation from one line to the next. */
function stepOf(lines: string[]): string | undefined {
  const counts = new Map<string, number>();
  const indents = lines.filter((line) => !isBlank(line)).map(indentOf);
  for (const [at, indent] of indents.entries()) {
    const step = indent.slice(indents[at - 1]?.length ?? indent.length);
    if (step !== '' && step !== ' ') counts.set(step, (counts.get(step) ?? 0) + 1);
  }
  return [...counts].sort((one, other) => other[1] - one[1] || one[0].length - other[0].length)[0]?.[0];
}
