import fs from 'node:fs';
import { embeddedSecrets, isWorthHiding, secretValues } from '@signoff/core';
import { ENVIRONMENTS, isSource } from '@signoff/ecosystems';

const ENV_FILE = /(^|\/)(\.env([._-][^/]*)?|[^/]+\.env|\.envrc|\.dev\.vars)$/i;
const SECRET =
  /(^|\/)(id_(rsa|dsa|ecdsa|ed25519)(_sk)?|[._]netrc|\.pypirc|\.pgpass|\.git-credentials|\.htpasswd|(credentials|client_secret[^/]*|service[-_]account[^/]*)\.json|\.?secrets?\.(json|ya?ml|toml)|[^/]+\.(p12|pfx|jks|keystore|ppk|tfstate|tfvars)|\.(ssh|aws|gnupg)\/.*)$/i;
const NOT_SECRET = /[._-](example|sample|template|dist|defaults|schema)(\.\w+)?$|(^|\/)(example|sample)\.env$|\.md$/i;
/** Certificates and registry settings share these names with keys and tokens, so the contents decide. */
const SECRET_BY_CONTENT = [/\.(pem|key|p8)$/i, ...ENVIRONMENTS.flatMap(({ tokenFiles }) => tokenFiles ?? [])];
const SECRET_CONTENT =
  /PRIVATE KEY|^[\w+/=-]{24,}\s*$(?![^]*-----END)|(_auth(Token)?|_password|npmAuthToken)\s*[=:]\s*["']?[^$\s"']/m;
const ASSIGNMENT = /([A-Za-z_][\w.-]*)["']?[ \t]*[=:][ \t]*(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|(\S+))/g;
const MAX_SECRET_FILE_BYTES = 1024 * 1024;

/** What editors and people add to the name of a copy: `.env~`, `#.env#`, `.id_rsa.swp`, `secrets.yaml.bak`, `.env copy`. */
const COPY_SUFFIX = /(~\d*~?|#|[._-](bak|backup|old|orig|save|saved|tmp|un~|sw[a-p])\d*| copy( \d+)?| \(?\d+\)?)+$/i;

/** The names that the file may be a copy of. For any other file, its own. */
function originalNames(path: string): string[] {
  const bare = path.replace(COPY_SUFFIX, '');
  return bare === path ? [path] : [bare, bare.replace(/(^|\/)[.#]([^/]+)$/, '$1$2')];
}

const dependsOnContent = (path: string): boolean => SECRET_BY_CONTENT.some((pattern) => pattern.test(path));
/** `.env.ts` is code that reads the settings, but `.env.sh` holds them. */
const isProgramText = (path: string): boolean => isSource(path) && !path.endsWith('.sh');

/** A quick test on the name alone. `isSecret` has the last word. */
export function mayBeSecret(path: string): boolean {
  return originalNames(path).some(hasSecretName);
}

function hasSecretName(path: string): boolean {
  if (!ENV_FILE.test(path) && !SECRET.test(path) && !dependsOnContent(path)) return false;
  return !NOT_SECRET.test(path) && !isProgramText(path);
}

export function isSecret(path: string, read: () => string): boolean {
  return mayBeSecret(path) && (!originalNames(path).some(dependsOnContent) || SECRET_CONTENT.test(read()));
}

/** The text of a file that may hold secrets, or nothing if it is missing, huge or no regular file. */
export function readSecretFile(file: string): string {
  try {
    const stats = fs.statSync(file);
    return stats.isFile() && stats.size <= MAX_SECRET_FILE_BYTES ? fs.readFileSync(file, 'utf8') : '';
  } catch {
    return '';
  }
}

/** What a secret file assigns. */
export function variablesIn(text: string): Record<string, string> {
  const assignments = [...text.matchAll(ASSIGNMENT)];
  return Object.fromEntries(
    assignments.map(([, name = '', double, single, bare = '']) => [name, double ?? single ?? bare]),
  );
}

/** The values worth hiding in a secret file. Settings such as `NODE_ENV=production` are words that code uses too. */
export function secretsIn(text: string): string[] {
  const assigned = [...text.matchAll(ASSIGNMENT)].flatMap(([, name = '', double, single, bare]) => {
    const value = double ?? single ?? bare ?? '';
    const snakeCase = name.replace(/([a-z])([A-Z])/g, '$1_$2').replace(/[.-]/g, '_');
    const looksRandom = /^(?=.*\d)(?=.*[a-z])[\w+/=-]{24,}$/i.test(value) && !value.startsWith('/');
    return looksRandom ? [value] : secretValues({ [snakeCase]: value });
  });
  const keyLines = text.match(/^[\w+/=-]{24,}(?=\r?$)/gm) ?? [];
  const netrc = text.match(/(?<=\bpassword\s+)[^\s=:]\S*/g) ?? [];
  return [...assigned, ...keyLines, ...netrc, ...embeddedSecrets(text)].filter(isWorthHiding);
}

/** The values that a file gives to names of users and databases. A development password often repeats one. */
export function namesOfThingsIn(text: string): string[] {
  const assignments = [...text.matchAll(ASSIGNMENT)];
  return assignments.flatMap(([, name = '', double, single, bare]) =>
    /(USER(NAME)?|DB|DATABASE|NAME)$/i.test(name) ? (double ?? single ?? bare ?? []) : [],
  );
}
