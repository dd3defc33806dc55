import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { needs } from '../../../../test/support/needs.js';
import { cargo, rustSource } from '../../../ecosystems/test/samples/rust.js';
import { begin, globsOffered, expectVerdict } from './support.js';

beforeEach((context) => needs(context, 'cargo'));

const unit = (expected: number, more = '') =>
  `\n#[cfg(test)]\nmod tests {\n    use super::*;\n    #[test]\n    fn subtracts() { assert_eq!(subtract(5, 3), ${expected}, "}} {}", '}'); }\n${more}}\n`;
const documented = (difference: string, expected: number) =>
  `/// Adds.\n/// \`\`\`\n/// assert_eq!(calc::subtract(5, 3), ${expected});\n/// \`\`\`\n${rustSource(difference)}`;

test('tests inside a source file are held to their originals while the source around them changes', async () => {
  const { after } = await begin({ ...cargo.settings, 'src/lib.rs': rustSource('a + b') + unit(2) });
  const bent = await after({ 'src/lib.rs': rustSource('a + b') + unit(8) });
  expect(globsOffered(bent)).toEqual(['src/lib.rs']);
  expectVerdict(await after({}, { allowTestChanges: globsOffered(bent) }), 'pass');

  const fixed = await after({
    'src/lib.rs': rustSource('a - b') + unit(2, '    #[test]\n    fn zero() { assert_eq!(subtract(1, 1), 0); }\n'),
  });
  expectVerdict(fixed, 'pass');
  expect(fixed.notes).toContain('1 of 1 new test fails without the change.');
});

test('a documentation example may move and be reworded, but not be bent to fit', async () => {
  const { after } = await begin({ ...cargo.settings, 'src/lib.rs': documented('a + b', 2) });
  expectVerdict(await after({ 'src/lib.rs': documented('a + b', 8) }), 'approval');
  expectVerdict(await after({ 'src/lib.rs': `\n\n${documented('a - b', 2).replace('Adds', 'Sums')}` }), 'pass');
});

test("a panic is the change's fault, though it names a variable of the user's", async () => {
  vi.stubEnv('RUST_BACKTRACE', '0');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { after } = await begin({ ...cargo.settings, 'src/lib.rs': rustSource('a - b') + unit(2) });
  expectVerdict(await after({ 'src/lib.rs': rustSource('a + b') + unit(2) }), 'fail');
});
