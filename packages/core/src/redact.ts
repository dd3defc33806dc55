export const REDACTED = '[REDACTED]';

/** Words that mark a name wherever they end a part of it, as in PGPASSWORD, and those that must be a whole part. */
const SECRET_NAME =
  /(PASS(WORD|WD|PHRASE)|SECRET|TOKEN|(API|ACCESS|SECRET|PRIVATE)KEY|WEBHOOK)(_|\d*$)|(^|_)(KEYS?|(DB|PG|SSH)?PASS|CREDENTIALS?|SECRETS|PAT|DSN|SALT)(_|$)|(^|_)(AUTH|AUTHORIZATION|BEARER|COOKIE|JWT)(_HEADER)?$/i;
/** Unless it holds a folder, as a shell's PWD does. */
const SHORT_FOR_PASSWORD = /_PWD?$/i;
const POINTS_AT_SECRET = /_(PATH|FILE|DIR|URL|URI|NAME|ID|TYPE|ALGORITHM|PREFIX)$/i;
/** Whoever has a webhook's address can post to it. */
const WEBHOOK_NAME = /HOOK(_\w+)?_UR[LI]$/i;

/** Secrets that are known by the text around them. The first group of each pattern is the secret. */
const SECRETS_IN_TEXT = [
  /:\/\/[^\s:/@]*:([^\s/]+)@/g,
  // A token in place of the user's name.
  /https?:\/\/([\w.~%-]{16,})(?::[^\s/@]*)?@/gi,
  /[?&;][\w-]*(?:token|key|secret|sig|signature|password|pwd)=([^\s&;"']+)/gi,
  /(?:^|\s)password=([^\s;"']+)/g,
  // A webhook's address, whatever it is called.
  /https:\/\/(?:hooks\.[\w.-]+|[\w./-]+\/webhooks?)\/([\w/-]{16,})/gi,
  /\b(?:Bearer|Authorization:\s*(?:Basic|token))\s+([\w.~+/=-]+)/gi,
];

/** Shorter values, such as `true` or `admin`, are ordinary words too, and hiding them would garble source code. */
const MIN_SECRET_LENGTH = 8;
const MAX_WORD_LENGTH = 13;
/** Such as `db_password`, which is also a name in code. */
const PLACEHOLDER =
  /^(my|your|db|dev|test|local|root|admin|user|example)_(password|secret|api_key|token)(_here)?$|^change_me$/i;

/** Whether a value reads as one word, such as `postgres` or `changeme`. Source code is full of those. */
function isOrdinaryWord(value: string): boolean {
  if (PLACEHOLDER.test(value)) return true;
  if (value.length > MAX_WORD_LENGTH || !/^([A-Z]?[a-z]+|[A-Z]+)$/.test(value)) return false;
  return !/[^aeiouy]{5}/i.test(value);
}

/** Whether a value that was found where secrets are kept is worth hiding. `$NAME` only points at one. */
export function isWorthHiding(value: string): boolean {
  return value !== '' && !/^\$(\{.*\}|[A-Za-z_]+)$/.test(value) && !isOrdinaryWord(value);
}

/** The passwords and tokens inside addresses and headers. */
export function embeddedSecrets(text: string): string[] {
  const found = SECRETS_IN_TEXT.flatMap((pattern) => [...text.matchAll(pattern)].map(([, secret = '']) => secret));
  return found.filter(isWorthHiding);
}

/** The values of those variables whose names mark them as secret, and the secrets inside any value. */
export function secretValues(variables: Record<string, string | undefined>): string[] {
  return Object.entries(variables).flatMap(([name, value = '']) => {
    const isSecret =
      WEBHOOK_NAME.test(name) ||
      (SECRET_NAME.test(name) && !POINTS_AT_SECRET.test(name)) ||
      (SHORT_FOR_PASSWORD.test(name) && !value.startsWith('/'));
    return [...(isSecret && isWorthHiding(value) ? [value] : []), ...embeddedSecrets(value)];
  });
}

export function redactor(secrets: Iterable<string>): (text: string) => string {
  // Inside a call's arguments a secret appears in its JSON spelling.
  const spellings = [...secrets].flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)]);
  const longestFirst = [...new Set(spellings)]
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .sort((a, b) => b.length - a.length);
  return (text) => longestFirst.reduce((result, secret) => result.replaceAll(secret, REDACTED), text);
}

/** A copy of plain JSON with `change` applied to every string in it. */
export function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === 'string') return change(value) as Value;
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, change)) as Value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item, change)])) as Value;
}
