import type { SyntaxNode } from '../../contracts/syntax.js';
import type { Issue } from '../../contracts/scanning.js';
import type { Condition } from './patterns.js';
import {
  always,
  anyVaries,
  firstReads,
  firstVaries,
  fromRequest,
  isBuilt,
  reads,
  throughShell,
  varies,
} from './patterns.js';

/** A rule may look at calls, at what a property is set to, and at strings that are put together. */
export interface Rule extends Required<Pick<Issue, 'rule' | 'risk' | 'message'>> {
  calls?: [callee: RegExp, test: Condition<SyntaxNode[]>][];
  sets?: [property: RegExp, test: Condition<SyntaxNode>][];
  builds?: Condition<SyntaxNode>;
}

const SQL = /^\W*(select\s.{0,500}?\sfrom\s|insert\s+into\s|update\s.{0,200}?\sset\s|delete\s+from\s|drop\s+table\s)/is;

export const RULES: Rule[] = [
  {
    rule: 'shell-injection',
    risk: 'high',
    message: 'A shell runs a command that is put together at run time (CWE-78). Use execFile with a list of arguments.',
    calls: [
      [/^(child_process\.exec(Sync)?|shelljs\.exec)$/, firstVaries],
      [/^(child_process\.(spawn|execFile)|execa\.execa(Command)?)(Sync)?$/, throughShell],
    ],
  },
  {
    rule: 'code-injection',
    risk: 'high',
    message: 'Text that is not a constant is run as code (CWE-95). Parse it instead.',
    calls: [
      [/^(eval|vm\.(runIn\w+Context|runInContext|compileFunction|Script))$/, firstVaries],
      [/^Function$/, anyVaries],
      [/^set(Timeout|Interval)$/, ([first], facts) => isBuilt(first, facts) && /^['"`]/.test(first?.text() ?? '')],
    ],
  },
  {
    rule: 'unsafe-deserialization',
    risk: 'high',
    message: 'This deserializer runs code in its input (CWE-502). Use JSON.parse.',
    calls: [[/^(node-serialize\.unserialize|serialize-to-js\.deserialize|funcster\.deepDeserialize)$/, always]],
  },
  {
    rule: 'tls-verification-off',
    risk: 'high',
    message: 'Certificates are not verified (CWE-295). Pass the right `ca` instead.',
    sets: [
      [/^(rejectUnauthorized|strictSSL)$/, reads(/^false$/)],
      [/^NODE_TLS_REJECT_UNAUTHORIZED$/, reads(/^0$/)],
    ],
  },
  {
    rule: 'weak-cipher',
    risk: 'high',
    message: 'This cipher or mode is broken (CWE-327). Use createCipheriv with aes-256-gcm.',
    calls: [
      [/^crypto\.create(De)?[cC]ipher$/, always],
      [/^crypto\.create(De)?[cC]ipheriv$/, firstReads(/^(des|rc[24]|bf|blowfish)|ecb$/i)],
    ],
  },
  {
    rule: 'unsigned-token',
    risk: 'high',
    message: 'The algorithm "none" lets anyone forge a token (CWE-347).',
    calls: [
      [/^(jsonwebtoken|jwt|jose)\./, (args) => args.some((node) => /algorithms?:[^}]*['"]none['"]/i.test(node.text()))],
    ],
  },
  {
    rule: 'sql-injection',
    risk: 'medium',
    message: 'A query is put together from values (CWE-89). Pass them as parameters.',
    builds: (node, facts) => SQL.test(node.text()) && varies(node, facts),
  },
  {
    rule: 'html-injection',
    risk: 'medium',
    message: 'A value is written as HTML without escaping (CWE-79). Use textContent, or escape it.',
    calls: [
      [/^document\.write(ln)?$|\.insertAdjacentHTML$/, anyVaries],
      [
        /^(res|response|reply)\b.*\.(send|write|end)$/,
        (args, facts) => isBuilt(args[0], facts) && fromRequest(args, facts),
      ],
    ],
    sets: [
      [
        /^((inner|outer)HTML|__html)$/,
        (node, facts) => varies(node, facts) && !/^[\w.]*(sanitize|escape)\w*\(/i.test(node.text()),
      ],
    ],
  },
  {
    rule: 'path-traversal',
    risk: 'medium',
    message: 'A path comes from the request (CWE-22). Resolve it, and check that it stays in its folder.',
    calls: [[/^fs(-extra)?\.\w+$|\.(sendFile|download)$/, fromRequest]],
  },
  {
    rule: 'request-forgery',
    risk: 'medium',
    message: 'An address comes from the request (CWE-918, CWE-601). Check it against a list.',
    calls: [[/^(fetch|axios(\.\w+)?|got|https?\.(get|request))$|\.redirect$/, fromRequest]],
  },
  {
    rule: 'weak-hash',
    risk: 'medium',
    message: 'This hash is broken (CWE-328). Use sha256, or scrypt for passwords.',
    calls: [[/^crypto\.(createHash|hash|subtle\.digest)$/, firstReads(/^(md[245]|sha-?1)$/i)]],
  },
  {
    rule: 'weak-key',
    risk: 'medium',
    message: 'A key of under 2048 bits can be broken (CWE-326).',
    sets: [[/^modulusLength$/, (node, facts) => Number(facts.valueOf(node)?.text()) < 2048]],
  },
  {
    rule: 'world-writable',
    risk: 'medium',
    message: 'Every user may write to this file (CWE-732).',
    calls: [[/^fs\.[fl]?chmod(Sync)?$/, ([, mode], facts) => reads(/^(0o?)?[0-7]{2}[2367]$/)(mode, facts)]],
  },
  {
    rule: 'weak-random',
    risk: 'low',
    message: 'Math.random can be predicted (CWE-338). For anything secret, use node:crypto.',
    calls: [[/^(Math\.random|crypto\.pseudoRandomBytes)$/, always]],
  },
  {
    rule: 'dynamic-regexp',
    risk: 'low',
    message: 'A pattern that is not a constant may take very long to match (CWE-1333).',
    calls: [[/^RegExp$/, firstVaries]],
  },
  {
    rule: 'dynamic-require',
    risk: 'low',
    message: 'The module to load is chosen at run time (CWE-829).',
    calls: [[/^require$/, firstVaries]],
  },
];
