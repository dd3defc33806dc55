import { SetupError } from '@signoff/core';

const MAX_DEPTH = 32;

/** Refuses JSON that is nested so deeply that reading or checking it would overflow the stack. */
export async function checkNesting(json: string, source = ''): Promise<void> {
  const { createScanner } = await import('jsonc-parser');
  const scanner = createScanner(json, true);
  let depth = 0;
  while (scanner.getPosition() < json.length) {
    scanner.scan();
    const token = json.charAt(scanner.getTokenOffset());
    if (token === '{' || token === '[') depth += 1;
    if (token === '}' || token === ']') depth = Math.max(depth - 1, 0);
    if (depth > MAX_DEPTH)
      throw new SetupError(`${source}values are nested more than ${MAX_DEPTH} deep, which is the limit. Flatten them.`);
  }
}
