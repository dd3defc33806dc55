import { REDACTED } from '@signoff/core';

interface SecretKind {
  what: string;
  /** The secret is the first group. */
  pattern: RegExp;
  /** For a loose pattern: whether the value could be a real one. */
  plausible?: (value: string) => boolean;
}

const PLACEHOLDER = /example|sample|dummy|fake|test|mock|change-?_?me|placeholder|your[-_]|redacted|[$%{<*]|\.\.\./i;

/** Bits a character. Words and names stay near 3; generated keys pass 4. */
function entropy(text: string): number {
  const shares = [...new Set(text)].map((letter) => (text.split(letter).length - 1) / text.length);
  return -shares.reduce((sum, share) => sum + share * Math.log2(share), 0);
}

const isPassword = (value: string): boolean => !PLACEHOLDER.test(value) && /\d/.test(value) && /[a-z]/i.test(value);
const isGenerated = (value: string): boolean =>
  isPassword(value) && entropy(value) >= 3.3 && !/^\.{0,2}\/|:\/\//.test(value);

const NAME = String.raw`(?:secret|token|passw(?:or)?d|(?:api|access|private|secret|auth|signing)[_-]?key)["']?`;

const KINDS: SecretKind[] = [
  {
    what: 'A private key',
    pattern:
      /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\\[nr]|[\s"'`+,]|[\w-]+: .*\n){0,200}([\w+/=]{16,})/g,
  },
  { what: 'An AWS access key', pattern: /\b((?:AKIA|ASIA)[A-Z0-9]{16})\b/g },
  { what: 'A GitHub token', pattern: /\b(gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,})/g },
  { what: 'A GitLab token', pattern: /\b(glpat-[\w-]{20,})/g },
  {
    what: "A model provider's key",
    pattern: /(?<![\w-])(sk-[\w-]{20,}|(?:hf|gsk)_[A-Za-z0-9]{30,})/g,
    plausible: (value) => /[\dA-Z]|\w{32}/.test(value) && !/your[-_]/i.test(value),
  },
  { what: 'A Google API key', pattern: /\b(AIza[\w-]{35})/g },
  { what: 'A Slack token', pattern: /\b(xox[abeprs]-\d[\w-]{10,}|hooks\.slack\.com\/services\/T\w+\/B\w+\/\w{20,})/g },
  { what: 'A Stripe key', pattern: /\b([sr]k_live_\w{16,})/g },
  { what: "A package registry's token", pattern: /\b(npm_[A-Za-z0-9]{36}|pypi-AgE[\w-]{50,})/g },
  { what: 'A SendGrid key', pattern: /\b(SG\.[\w-]{22}\.[\w-]{43})/g },
  { what: 'A signed web token', pattern: /(?<![\w-])(eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,})/g },
  { what: 'A password in a URL', pattern: /:\/\/[^\s:/@'"]{0,100}:([^\s/@'"]{8,200})@/g, plausible: isPassword },
  {
    what: 'A key or password',
    pattern: new RegExp(
      String.raw`${NAME}\]?(?:: ?\w+)? {0,20}(?::=|[:=]) {0,20}["'\`]([^\s"'\`]{12,500})["'\`]`,
      'gi',
    ),
    plausible: isGenerated,
  },
  // As in .env and YAML files. Without dots, brackets or a closing comma, the value is unlikely to be code.
  {
    what: 'A key or password',
    pattern: new RegExp(
      String.raw`^[ \t]{0,40}(?:export )?[\w.-]{0,60}${NAME}(?:=|: )([\w+/=!@#-]{16,500})\r?$`,
      'gim',
    ),
    plausible: (value) => isGenerated(value) && !/^[a-z\d]+(_[a-z\d]+)+$/i.test(value),
  },
];

export interface Secret {
  what: string;
  value: string;
  index: number;
}

export function secretsIn(text: string): Secret[] {
  const found = new Map<number, Secret>();
  for (const { what, pattern, plausible } of KINDS) {
    for (const { 0: whole, 1: value = '', index } of text.matchAll(pattern)) {
      const start = index + whole.lastIndexOf(value);
      if (found.has(start) || /x{12}/i.test(value) || plausible?.(value) === false) continue;
      found.set(start, { what, value, index });
    }
  }
  return [...found.values()];
}

export function hideSecrets(text: string): string {
  return secretsIn(text).reduce((hidden, { value }) => hidden.replaceAll(value, REDACTED), text);
}
