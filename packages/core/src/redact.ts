export const REDACTED = '[REDACTED]';

const SECRET_NAME = /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASS|CREDENTIALS?)(_|$)/i;
const POINTS_AT_SECRET = /_(PATH|FILE|DIR|URL|URI|NAME|ID)$/i;
/** Shorter values, such as `true` or `admin`, are ordinary words too, and hiding them would garble source code. */
const MIN_SECRET_LENGTH = 8;

/** The values of those variables whose names mark them as secret, and the passwords inside URLs. */
export function secretValues(variables: Record<string, string | undefined>): string[] {
  return Object.entries(variables).flatMap(([name, value = '']) => {
    if (SECRET_NAME.test(name) && !POINTS_AT_SECRET.test(name)) return [value];
    return /^[a-z][\w+.-]*:\/\/[^:/@]*:([^@/]+)@/i.exec(value)?.[1] ?? [];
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
