import { expect, test } from 'vitest';
import { parseSource } from '@signoff/ecosystems';
import { builtInRules } from '../../../ecosystems/src/javascript/security/scanner.js';
import { secretsIn } from '../../src/scan/secrets.js';

const scanScript = async (path, code) =>
  (await builtInRules.scan({ files: [path], readFile: async () => Buffer.from(code), parse: parseSource } as never))
    .issues;
const rulesIn = async (code) => (await scanScript('a.tsx', code)).map(({ rule }) => rule);
const CP = "import cp, { exec as run, execFile, spawn } from 'node:child_process';";

test.each([
  ['shell-injection', `${CP} run('ls ' + name)`],
  ['shell-injection', `${CP} cp['execSync'](\`ls \${name}\`)`],
  ['shell-injection', `${CP} const go = promisify(run); await go(command)`],
  ['shell-injection', `${CP} spawn('ls', [name], { shell: true })`],
  ['shell-injection', `${CP} execFile('/bin/sh', ['-c', line])`],
  ['shell-injection', `${CP} const line = 'ls'; const go = (line) => run(line)`],
  ['shell-injection', "import * as child from 'child_process'; child.exec(line)"],
  ['shell-injection', "import child = require('child_process'); child.exec(line)"],
  ['shell-injection', "const { exec: go } = require('child_process'); let line = 'ls'; line += name; go(line)"],
  ['shell-injection', "const { execSync } = await import('node:child_process'); execSync(line)"],
  ['code-injection', '(0, eval)(code)'],
  ['code-injection', 'globalThis.eval(code)'],
  ['code-injection', "new Function('a', body)"],
  ['code-injection', "import vm from 'node:vm'; vm.runInNewContext(code)"],
  ['unsafe-deserialization', "require('node-serialize').unserialize(text)"],
  ['tls-verification-off', 'connect({ rejectUnauthorized: false })'],
  ['tls-verification-off', "process.env['NODE_TLS_REJECT_UNAUTHORIZED'] = '0'"],
  ['weak-cipher', "crypto.createCipheriv('aes-128-ecb', key, null)"],
  ['unsigned-token', "jwt.verify(token, key, { algorithms: ['none'] })"],
  ['sql-injection', "db.query('SELECT * FROM users WHERE id = ' + id + ' LIMIT 1')"],
  ['sql-injection', 'const query = `delete from users where id = ${id}`'],
  ['html-injection', 'node.innerHTML += name'],
  ['html-injection', 'const page = <p dangerouslySetInnerHTML={{ __html: name }} />'],
  ['html-injection', 'res.status(200).send(`<p>${req.query.name}</p>`)'],
  [
    'path-traversal',
    "import { readFile } from 'node:fs/promises'; import { join } from 'node:path'; readFile(join(root, req.params.name))",
  ],
  ['request-forgery', 'const { url } = req.query; fetch(url)'],
  ['weak-hash', "import { createHash } from 'node:crypto'; createHash('md5')"],
  ['weak-key', "generateKeyPairSync('rsa', { modulusLength: 1024 })"],
  ['world-writable', 'fs.chmodSync(file, 0o777)'],
  ['weak-random', 'Math.random()'],
  ['dynamic-regexp', 'new RegExp(text)'],
  ['dynamic-require', 'require(name)'],
])('%s is found in %s', async (rule, code) => {
  expect(await rulesIn(code)).toEqual([rule]);
});

test.each([
  `${CP} const line = 'ls'; run(\`\${line} -l\`)`,
  `${CP} execFile('ls', [name], { shell: false })`,
  '/a/.exec(text); db.exec(statement); model.eval(input)',
  "// eval(code)\nconst advice = 'never eval(code)'",
  'sql`select * from users where id = ${id}`',
  "db.query('select * from users where id = ?', [id])",
  "node.innerHTML = ''; node.innerHTML = DOMPurify.sanitize(name)",
  'fs.readFile(path.join(root, path.basename(req.params.name)))',
  "crypto.createHash('sha256'); fs.chmodSync(file, 0o755); setTimeout(done, wait + 1)",
  'const a = b, b = a; a(b)',
])('nothing is found in %s', async (code) => {
  expect(await rulesIn(code)).toEqual([]);
});

const RANDOM = 'q7Zp2LxV9mK4tR8wB3nY6cHd';

test.each([
  `AKIA${'Q7ZP2LXV9MK4TR8W'}`,
  `client = OpenAI("sk-proj-${RANDOM}")`,
  `-----BEGIN RSA ${'PRIVATE'} KEY-----\n${RANDOM}\n`,
  `postgres://app:${RANDOM}@db/app`,
  `const apiKey: string = '${RANDOM}';`,
  `{ "client_secret": "${RANDOM}" }`,
  `DB_PASSWORD=${RANDOM}\r\n`,
])('one secret is found in %j', (text) => {
  expect(secretsIn(text)).toHaveLength(1);
});

test.each([
  'API_KEY=your-api-key-goes-here-123',
  'token = os.environ["SERVICE_2_TOKEN"]',
  'password = "test-password-123"',
  'postgres://app:${DB_PASSWORD}@db/app',
  `OPENAI_API_KEY=sk-${'x'.repeat(30)}`,
  'class="task-list-item-checkbox-2024 sk-fading-circle-spinner-wrap"',
  `if (line === '-----BEGIN ${'PRIVATE'} KEY-----') return;`,
  `"integrity": "sha512-${RANDOM}"`,
])('no secret is found in %j', (text) => {
  expect(secretsIn(text)).toEqual([]);
});
