import { listInline, listLines, oneLine } from '@signoff/core';
import type { LockEntry } from './lock-formats.js';

const MAX_LISTED = 150;
const MAX_LINE_LENGTH = 400;
const ADDRESS = /(?:[a-z+]+:\/\/|\bgit@|\b(?:github|file|link|patch|portal):)[^\s"',}]+/g;
/** A folder, or another package under this one's name. */
const OTHER_ORIGIN = /\b(?:path|directory|editable|url|resolved)"?(?: =|:) "[^":]+"|\bresolution: ".+"/g;
const CHECKSUM = /\b(?:sha\d+[-:]|h1:)[\w+/=]+|\b[\da-f]{40,}\b/g;

const canonical = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');

/** A registry, if the address is the package's own archive there, and otherwise the whole address. */
function sourceAt(address: string, { name, version }: LockEntry): string {
  const { origin, pathname } = URL.canParse(address) ? new URL(address) : { origin: 'null', pathname: '' };
  const archive = canonical(pathname.split('/').at(-1)!);
  const isOwn = archive.startsWith(canonical(`${name.split('/').at(-1)}-${version.replace(/^==/, '')}`));
  // npm's registries repeat the name, with its scope, before "/-/".
  const isUnderOwnName = !pathname.includes('/-/') || pathname.includes(`/${name}/-/`);
  return origin !== 'null' && isOwn && isUnderOwnName ? origin : address;
}

function sourcesOf(entry: LockEntry): string[] {
  const addresses = (entry.text.match(ADDRESS) ?? []).map((address) => sourceAt(address, entry));
  const usual = `resolution: "${entry.name}@npm:${entry.version}"`;
  return [...addresses, ...(entry.text.match(OTHER_ORIGIN) ?? []).filter((origin) => origin !== usual)];
}

const unique = (items: readonly string[]): string[] => [...new Set(items)].sort();
const versionsOf = (entries: readonly LockEntry[]): string => unique(entries.map(({ version }) => version)).join(', ');
const allSources = (entries: readonly LockEntry[]): string[] => unique(entries.flatMap(sourcesOf));

function byName(entries: readonly LockEntry[]): Map<string, LockEntry[]> {
  const groups = new Map<string, LockEntry[]>();
  for (const entry of entries) groups.set(entry.name, [...(groups.get(entry.name) ?? []), entry]);
  return groups;
}

/** Whether a version that stays has lost a checksum, which means other code under the same number. */
function hasOtherChecksum(before: readonly LockEntry[], after: readonly LockEntry[]): boolean {
  const checksums = (entries: readonly LockEntry[], version: string): string[] =>
    entries.flatMap((entry) => (entry.version === version ? (entry.text.match(CHECKSUM) ?? []) : []));
  return after.some(({ version }) => {
    const now = new Set(checksums(after, version));
    return checksums(before, version).some((checksum) => !now.has(checksum));
  });
}

function describePackage(name: string, before: readonly LockEntry[], after: readonly LockEntry[]): string[] {
  const [from, to] = [versionsOf(before), versionsOf(after)];
  if (before.length === 0) return [`added ${name} ${to}`];
  if (after.length === 0) return [`removed ${name} ${from}`];
  if (from !== to) return [`${name} ${from} -> ${to}`];
  const texts = (entries: readonly LockEntry[]): string => unique(entries.map(({ text }) => text.trim())).join();
  return texts(before) === texts(after) ? [] : [`${name} ${to}: same version, other details`];
}

/** Which packages changed. What could mean foreign code comes first, and none of that is left out. */
export function summarizeLock(before: readonly LockEntry[], after: readonly LockEntry[]): string[] {
  const [old, now] = [byName(before), byName(after)];
  const knownSources = new Set(allSources(before));
  const alerts = new Map<string, string[]>();
  const changes: string[] = [];
  for (const name of unique([...old.keys(), ...now.keys()])) {
    const [was = [], is = []] = [old.get(name), now.get(name)];
    const alert = (what: string): void => void alerts.set(what, [...(alerts.get(what) ?? []), name]);
    const [from, to] = [allSources(was).join(' '), allSources(is).join(' ')];
    if (was.length > 0 && is.length > 0 && from !== to)
      alert(`SOURCE CHANGED from ${from || 'the default'} to ${to || 'the default'}`);
    else if (was.length === 0 && allSources(is).some((source) => !knownSources.has(source))) alert(`NEW SOURCE ${to}`);
    if (hasOtherChecksum(was, is)) alert('CHECKSUM CHANGED with no change of version');
    changes.push(...describePackage(name || '(this project)', was, is));
  }
  return [
    ...[...alerts].map(([what, names]) => `${oneLine(what, 2000)}: ${oneLine(listInline(names, MAX_LISTED), 8000)}`),
    `Packages changed: ${changes.length}.${alerts.size === 0 ? ' No source changed.' : ''}`,
    ...listLines(
      changes.map((change) => `- ${oneLine(change, MAX_LINE_LENGTH)}`),
      MAX_LISTED,
    ),
  ];
}
