import path from 'node:path';
import { clip, listInline, oneLine, plural } from '@signoff/core';
import { decodeText, isInside, lstat, realPath } from '@signoff/core/system';
import { tryGit } from '../git/git.js';
import { readFileIn } from '../files/folder-reader.js';
import { outline } from '../files/outline.js';
import { mayBeSecret } from '../files/secret-files.js';

const MAX_LINES = 100;
const RECENT_COMMITS = 5;
const GUIDE_NAMES = ['AGENTS.md', 'CLAUDE.md'];
/** For all guides together. Every request of every agent carries them. */
const MAX_GUIDES_LENGTH = 100_000;

interface Folder {
  root: string;
  /** The top of the git repository that holds `root`, if one does. */
  top: string | undefined;
  files: readonly string[];
}

async function gitState(root: string): Promise<string> {
  const [branch, log] = await Promise.all([
    tryGit(['branch', '--show-current'], { cwd: root }),
    tryGit(['log', `-${RECENT_COMMITS}`, '--no-show-signature', '--no-color', '--format=%h %s'], { cwd: root }),
  ]);
  const name = branch.stdout.toString().trim();
  const commits = log.stdout.toString().split('\n').filter(Boolean);
  const recent = commits.map((commit) => oneLine(commit, 120)).join('\n');
  return `${name ? `On branch ${name}.` : 'On no branch.'} ${recent ? `Recent commits:\n${recent}` : 'No commits yet.'}`;
}

/** `top`, and each folder from there down to `root`. */
function foldersDownTo(top: string, root: string): string[] {
  return root === top || !isInside(top, root) ? [root] : [...foldersDownTo(top, path.dirname(root)), root];
}

async function guides({ root, top = root }: Folder, warn: (message: string) => void): Promise<string[]> {
  const candidates = foldersDownTo(top, root).flatMap((folder) => GUIDE_NAMES.map((name) => path.join(folder, name)));
  const shown: string[] = [];
  const seen = new Set<string>();
  let room = MAX_GUIDES_LENGTH;
  // The nearest guide has the first claim on the room.
  for (const candidate of candidates.filter((file) => lstat(file)).reverse()) {
    const name = path.relative(root, candidate);
    const file = realPath(candidate);
    // It may be a link, and a link may lead anywhere.
    if (!file || !isInside(top, file) || mayBeSecret(file) || file.includes('/.git/')) {
      warn(`The agents are not shown ${name}: it is a link that leads outside the repository, or to a private file.`);
      continue;
    }
    const text = decodeText((await readFileIn(top, file)) ?? Buffer.alloc(0)).trim();
    if (!text || seen.has(text)) continue;
    seen.add(text);
    if (text.length > room) {
      warn(
        `The agents are not shown all of ${name}: the guides may have ${MAX_GUIDES_LENGTH} characters in all. ` +
          'Shorten it, or move details into files that it names.',
      );
    }
    if (room > 1) shown.unshift(`${name}, the repository's own guide:\n${clip(text, room)}`);
    room -= text.length;
  }
  return shown;
}

/** The map of a folder, where it stands in git, and the guides from the repository's top down to it. */
export async function describe(folder: Folder, warn: (message: string) => void): Promise<string> {
  const { root, top, files } = folder;
  const map = `The repository has ${plural(files.length, 'file')}:\n${outline(files, MAX_LINES)}`;
  const nested = files.filter((file) => file.includes('/') && GUIDE_NAMES.includes(path.basename(file)));
  return [
    files.length > 0 ? map : 'The repository is empty.',
    ...(top ? [await gitState(root)] : []),
    ...(await guides(folder, warn)),
    ...(nested.length > 0 ? [`Read these before working in their folders: ${listInline(nested, 30)}`] : []),
  ].join('\n\n');
}
