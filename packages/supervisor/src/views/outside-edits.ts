import { type OutsideEdit, clip, fenced } from '@signoff/core';
import { fileList, joinLines } from './format.js';

const MAX_DIFF_LENGTH = 8000;

/** Marks what the user did while the agents worked, so that nobody asks for its removal or takes credit for it. */
export async function describeOutsideEdits(edits: readonly OutsideEdit[]): Promise<string | undefined> {
  if (edits.length === 0) return undefined;
  const line = (label: string, wanted: (edit: OutsideEdit) => boolean): string | false => {
    const files = edits.filter(wanted).map(({ path }) => path);
    return files.length > 0 && `${label}: ${fileList(files)}`;
  };
  let inSharedFiles = '';
  for (const edit of edits) {
    if (edit.shared && inSharedFiles.length < MAX_DIFF_LENGTH) inSharedFiles += await edit.diff();
  }
  return joinLines(
    "[edits made outside this run] The user's own edits are in the diff, but they are not the author's work and no " +
      'part of the task. They stay: do not remove them, or ask for that.',
    line('Edited only by the user', ({ by, shared }) => by === 'user' && !shared),
    line('Changed while a check ran, by the user or by the tests', ({ by }) => by === 'check_or_user'),
    line('Edited by both the user and the author', ({ by, shared }) => by === 'user' && shared),
    inSharedFiles !== '' && 'In the files that the author changed too, these are the outside edits:',
    inSharedFiles !== '' && fenced(clip(inSharedFiles, MAX_DIFF_LENGTH), 'diff'),
  );
}
