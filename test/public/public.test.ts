// What was released keeps working, so these snapshots may gain lines and never lose one.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT } from '../support/command.js';
import { publicSurface } from './surface.js';

test.for(Object.entries(publicSurface(PROJECT)))('nothing is taken from the public %s', async ([name, facts]) => {
  const snapshot = path.join(import.meta.dirname, `${name}.txt`);
  const pinned = fs.readFileSync(snapshot, 'utf8').trimEnd().split('\n');
  const present = new Set(facts);
  expect(pinned.filter((fact) => !present.has(fact))).toEqual([]);
  await expect(`${facts.join('\n')}\n`).toMatchFileSnapshot(snapshot);
});
