/** About 20,000 tokens: small enough for a reviewer to read with care, and to leave it room for other files. */
export const PART_SIZE = 80_000;

function pack(pieces: readonly string[], size: number): string[] {
  const parts: string[] = [];
  for (const piece of pieces) {
    const last = parts.at(-1);
    if (last !== undefined && last.length + piece.length <= size) parts[parts.length - 1] = last + piece;
    else parts.push(piece);
  }
  return parts;
}

/** Cuts at hunks where it can, then at lines, then anywhere. Each piece repeats the file's header. */
function splitFile(file: string, size: number): string[] {
  if (file.length <= size) return [file];
  const header = /^diff --git [^]{0,2000}?(?=^@@)/m.exec(file.slice(0, 2100))?.[0] ?? '';
  const room = Math.max(size - header.length, 1000);
  const splitLine = (line: string): string[] =>
    line.length <= room ? [line] : (line.match(new RegExp(`[^]{1,${Math.floor(room / 2)}}`, 'gu')) ?? []);
  const pieces = file
    .slice(header.length)
    .split(/^(?=@@ )/m)
    .flatMap((hunk) => (hunk.length <= room ? [hunk] : hunk.split(/(?<=\n)/).flatMap(splitLine)));
  return pack(pieces, room).map((piece) => header + piece);
}

/** Parts of about `size` characters that together hold every line of the diff. */
export function diffParts(diff: string, size: number): string[] {
  if (diff.length <= size) return [diff];
  return pack(
    diff.split(/^(?=diff --git )/m).flatMap((file) => splitFile(file, size)),
    size,
  );
}
