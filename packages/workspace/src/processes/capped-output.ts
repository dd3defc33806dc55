/** Keeps the head and the tail of a stream in fixed memory. */
export class CappedOutput {
  readonly #half: number;
  #kept = Buffer.alloc(0);
  #length = 0;
  #total = 0;

  constructor(limit: number) {
    this.#half = Math.max(1, Math.floor(limit / 2));
  }

  add(chunk: Buffer): void {
    this.#total += chunk.length;
    const needed = this.#length + chunk.length;
    if (needed > this.#kept.length) {
      // The spare room after the tail means that it is moved down once in a while, not for every chunk.
      const roomy = Math.min(needed * 2, this.#half * 4);
      const least = Math.min(needed, this.#half * 2 + chunk.length);
      const size = Math.max(roomy, least);
      if (size > this.#kept.length) this.#kept = Buffer.concat([this.#kept.subarray(0, this.#length)], size);
      if (needed > this.#kept.length) this.#dropMiddle();
    }
    this.#length += chunk.copy(this.#kept, this.#length);
  }

  /** Redaction knows only whole secrets, so no cut falls inside one of `secrets`. */
  text(secrets: readonly string[] = []): string {
    if (this.#total <= this.#half * 2) return this.#kept.toString('utf8', 0, this.#length);
    const decode = (start: number, end: number): string => this.#kept.toString('utf8', start, end);
    let head = decode(0, this.#half).replace(/\ufffd$/, '');
    let tail = decode(this.#length - this.#half, this.#length).replace(/^\ufffd+/, '');
    head = head.slice(0, head.length - longestPart(secrets, (secret, size) => head.endsWith(secret.slice(0, size))));
    tail = tail.slice(longestPart(secrets, (secret, size) => tail.startsWith(secret.slice(-size))));
    const leftOut = this.#total - Buffer.byteLength(head) - Buffer.byteLength(tail);
    return `${head}\n[... ${leftOut} bytes of output left out ...]\n${tail}`;
  }

  #dropMiddle(): void {
    this.#kept.copyWithin(this.#half, this.#length - this.#half, this.#length);
    this.#length = this.#half * 2;
  }
}

/** The length of the longest part of any secret that lies at a cut. */
function longestPart(secrets: readonly string[], isAtCut: (secret: string, size: number) => boolean): number {
  let longest = 0;
  for (const secret of secrets) {
    for (let size = secret.length; size > longest; size--) if (isAtCut(secret, size)) longest = size;
  }
  return longest;
}
