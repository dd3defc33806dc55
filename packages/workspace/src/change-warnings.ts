// The parts of a change that are easy to miss, and that no test speaks for.
import { type FileChange, type Revision, listInline } from '@signoff/core';
import { decodeTextFile } from '@signoff/core/system';
import { isSecret } from './files/secret-files.js';
import { readIndex } from './git/repository.js';
import { contentOf, ensureStored, entriesAt } from './snapshots/contents.js';
import type { Tracker } from './snapshots/tracker.js';

const MAX_NAMED = 20;

/** Files that decide how later changes are judged. */
const RULE_FILES: readonly { says: string; files: RegExp }[] = [
  {
    says: 'what CI and commit hooks run',
    files:
      /^\.(github\/(workflows|actions)|(git(ea|lab)|forgejo|circleci|buildkite|woodpecker|husky|githooks|ci))\/|(^|\/)(\.(gitlab-ci|travis|drone|cirrus|woodpecker|pre-commit-config)|\.?(azure|bitbucket)-pipelines|\.?appveyor|cloudbuild|lefthook)\.ya?ml$|(^|\/)Jenkinsfile[^/]*$/,
  },
  { says: "Signoff's settings", files: /(^|\/)signoff\.json$/ },
  {
    says: "agents' instructions",
    files:
      /(^|\/)((AGENTS|CLAUDE|GEMINI|copilot-instructions)(\.\w+)?\.md|\.cursorrules)$|^\.(claude|codex|cursor|gemini)\//,
  },
];

export async function changeWarnings(tracker: Tracker, from: Revision, to: Revision): Promise<string[]> {
  const changes = tracker.store.changes(from, to);
  const paths = changes.map(({ path }) => path);
  const entries = changes.flatMap(({ path, kind }) => entriesAt(tracker, kind === 'deleted' ? from : to, [path]));
  await ensureStored(tracker, entries);
  const binary: string[] = [];
  const secret: string[] = [];
  for (const [path, entry] of entries) {
    const content = contentOf(tracker, entry);
    if (!decodeTextFile(content)) binary.push(path);
    if (isSecret(path, () => String(content))) secret.push(path);
  }
  return [
    ...RULE_FILES.flatMap(({ says, files }) =>
      naming(
        `The change edits ${says}`,
        paths.filter((path) => files.test(path)),
      ),
    ),
    ...naming('The change has binary files, which reviewers cannot judge', binary),
    ...naming('The change has secret files, which reviewers are not shown', secret),
    ...naming('Git ignores these new files, so a clean clone will lack them', await ignoredNewFiles(tracker, changes)),
  ];
}

function naming(sentence: string, files: readonly string[]): string[] {
  return files.length > 0 ? [`${sentence}: ${listInline(files, MAX_NAMED)}.`] : [];
}

async function ignoredNewFiles(
  { root, repository, ignoreRules }: Tracker,
  changes: readonly FileChange[],
): Promise<string[]> {
  const ignored = await ignoreRules.among(changes.filter(({ kind }) => kind === 'added').map(({ path }) => path));
  if (ignored.size === 0 || !repository) return [...ignored];
  // `git add -f` puts an ignored file into every clone.
  const index = await readIndex(root);
  return [...ignored].filter((path) => !index.has(path));
}
