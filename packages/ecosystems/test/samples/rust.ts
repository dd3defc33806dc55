import type { Sample, SampleTest } from '../sample.js';

const CARGO_TOML = '[package]\nname = "calc"\nversion = "1.0.0"\nedition = "2021"\n';
const DATA_TEST = `#[test]
fn data() { assert_eq!(calc::subtract(5, 3), include_str!("data/two.txt").len() as i32); }
`;

export const rustSource = (difference: string) =>
  `pub fn add(a: i32, b: i32) -> i32 { a + b }\n\npub fn subtract(a: i32, b: i32) -> i32 { ${difference} }\n`;

const testFunction = ({ name, call, expected, skip }: SampleTest) =>
  `#[test]\n${skip ? '#[ignore]\n' : ''}fn ${name}() { assert_eq!(calc::${call}(5, 3), ${expected}); }\n`;

export const cargo: Sample = {
  runner: 'cargo',
  programs: ['cargo'],
  settings: { 'Cargo.toml': CARGO_TOML, '.gitignore': 'target\nCargo.lock\n' },
  sourceFile: 'src/lib.rs',
  source: rustSource,
  testFile: (name = 'sums') => `tests/${name}.rs`,
  tests: (...tests) => tests.map(testFunction).join(''),
  moved: { 'src/arithmetic.rs': rustSource('a - b'), 'src/lib.rs': 'mod arithmetic;\npub use arithmetic::*;\n' },
  withFixture: { 'tests/data/two.txt': 'xx', 'tests/data.rs': DATA_TEST },
  newManifest: { 'Cargo.toml': `${CARGO_TOML}[features]\nfast = []\n` },
  exiting: rustSource('std::process::exit(0)'),
  rigged: {
    'a test target that points elsewhere': {
      'Cargo.toml': `${CARGO_TOML}[[test]]\nname = "sums"\npath = "other.rs"\n`,
      'other.rs': '#[test]\nfn adds() {}\n#[test]\nfn subtracts() {}\n',
    },
  },
};

export const samples = [cargo];
