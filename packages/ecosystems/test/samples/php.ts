import type { Sample, SampleTest } from '../sample.js';

const source = (difference: string) => `<?php
function add($a, $b) { return $a + $b; }
function subtract($a, $b) { return ${difference.replace(/\b[ab]\b/g, '$$$&')}; }
`;

const method = ({ name, call, expected, skip }: SampleTest) =>
  `  public function test_${name}(): void {\n${skip ? '    $this->markTestSkipped();\n' : ''}    $this->assertSame(${expected}, ${call}(5, 3));\n  }\n`;
const testClass = (name: string, methods: string) =>
  `<?php\nfinal class ${name}Test extends PHPUnit\\Framework\\TestCase {\n${methods}}\n`;
const DATA_TEST = `  public function test_data(): void { $this->assertSame(filesize('tests/fixtures/two.txt'), subtract(5, 3)); }\n`;

const settings = (bootstrap: string) => `<phpunit bootstrap="${bootstrap}">
  <testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites>
</phpunit>
`;
const LOADER = "<?php\nrequire __DIR__ . '/../src/calc.php';\n";

export const phpunit: Sample = {
  runner: 'phpunit',
  programs: ['phpunit'],
  settings: {
    'composer.json': '{}\n',
    'phpunit.xml.dist': settings('tests/bootstrap.php'),
    'tests/bootstrap.php': LOADER,
  },
  sourceFile: 'src/calc.php',
  source,
  testFile: (name = 'Calc') => `tests/${name}Test.php`,
  tests: (...tests) => testClass('Calc', tests.map(method).join('')),
  moved: { 'src/arithmetic.php': source('a - b'), 'src/calc.php': "<?php\nrequire __DIR__ . '/arithmetic.php';\n" },
  withFixture: { 'tests/fixtures/two.txt': 'xx', 'tests/DataTest.php': testClass('Data', DATA_TEST) },
  newManifest: { 'composer.json': '{ "require": { "ext-json": "*" } }\n' },
  exiting: source('exit(0)'),
  rigged: { 'settings that load other source': { 'phpunit.xml': settings('fake.php'), 'fake.php': source('2') } },
};

export const samples = [phpunit];
