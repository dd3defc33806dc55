// How each package manager's lock file lists its packages.
import { isRecord } from '@signoff/core';

export interface LockEntry {
  name: string;
  version: string;
  /** What the file says about the package, with where it comes from and its checksums. */
  text: string;
}

export interface LockFile {
  entries: LockEntry[];
  /** All that is not an entry. */
  rest: string;
}

/** Throws for text that is not in the format. */
type Reader = (text: string) => LockFile;

/** For a format in which each match is an entry. The groups `name` and `version` say whose. */
function matching(entry: RegExp): Reader {
  return (text) => ({
    entries: [...text.matchAll(entry)].map((match) => ({
      name: match.groups?.name ?? '',
      version: match.groups?.version ?? '',
      text: match[0],
    })),
    rest: text.replace(entry, '').replace(/\n{2,}/g, '\n'),
  });
}

/** Links in these say nothing of where a package's code comes from. */
const ABOUT_THE_PACKAGE = [
  'funding',
  'homepage',
  'support',
  'authors',
  'deprecated',
  'description',
  'notification-url',
];

function jsonEntry(key: string, value: unknown): LockEntry {
  const fields = isRecord(value) ? value : { value };
  const kept = Object.entries(fields).filter(([field]) => !ABOUT_THE_PACKAGE.includes(field));
  const installedAs = key.split('node_modules/').at(-1)!;
  const { name = installedAs, version = '' } = fields as { name?: string; version?: string };
  const isAlias = key.includes('node_modules/') && name !== installedAs;
  return {
    name: isAlias ? `${installedAs} (really ${name})` : name,
    version,
    text: JSON.stringify(Object.fromEntries(kept), null, 1),
  };
}

/** For a JSON format whose packages are in these top-level lists or tables. */
function inJson(...sections: string[]): Reader {
  const entriesIn = (section: unknown): LockEntry[] =>
    Object.entries(section ?? {}).flatMap(([key, value]) => {
      // The first version of npm's format nests them.
      const nested = isRecord(value) && isRecord(value.dependencies) ? Object.entries(value.dependencies) : [];
      return [jsonEntry(key, value), ...entriesIn(Object.fromEntries(nested.filter(([, inner]) => isRecord(inner))))];
    });
  return (text) => {
    const fields = Object.entries(JSON.parse(text) as object);
    return {
      entries: fields.flatMap(([key, section]) => (sections.includes(key) ? entriesIn(section) : [])),
      rest: `${JSON.stringify(Object.fromEntries(fields.filter(([key]) => !sections.includes(key))), null, 2)}\n`,
    };
  };
}

const FORMATS: [name: RegExp, read: Reader][] = [
  [/^(package-lock|npm-shrinkwrap)\.json$/, inJson('packages', 'dependencies')],
  [
    /^pnpm-lock\.yaml$/,
    matching(/^ {2}'?\/?(?<name>@?[^@\s']+)@(?<version>[^('\s]+?)(\(.*\))?'?:( \{\})?\n( {4}.*\n)*/gm),
  ],
  [/^yarn\.lock$/, matching(/^"?(?<name>@?[^@\s"]+)@.*:\n {2}version:? "?(?<version>[^"\n]+)"?\n( {2}.*\n)*/gm)],
  [/^bun\.lock$/, matching(/^ {4}"[^"\n]+": \["(?<name>@?[^@"\n]+)@(?<version>[^"\n]+)".*\],\n/gm)],
  [
    /^((Cargo|poetry|uv|pdm)\.lock|pylock\.toml)$/,
    matching(
      /^\[\[packages?\]\]\nname = "(?<name>.+)"\n(version = "(?<version>.+)"\n)?((?!\[\[?(?!packages?\.)).*\n)*/gm,
    ),
  ],
  [/^Pipfile\.lock$/, inJson('default', 'develop')],
  [/^composer\.lock$/, inJson('packages', 'packages-dev')],
  [/^go\.(work\.)?sum$/, matching(/^(?<name>\S+) (?<version>v[^\s/]+)(\/go\.mod)? h1:\S+\n/gm)],
  [/^Gemfile\.lock$/, matching(/^ {4}(?<name>\S+) \((?<version>.+)\)\n( {6}.*\n)*/gm)],
  [/^gradle\.lockfile$/, matching(/^(?<name>[^#:\s]+:[^:\s]+):(?<version>[^=\s]+)=.*\n/gm)],
];

export function lockReaderFor(fileName: string): Reader | undefined {
  return FORMATS.find(([name]) => name.test(fileName))?.[1];
}
