// Another program has none of Signoff's tools, so it gives up and reports in marked lines of its last message.
import { type Finding, type TurnOutcome, clip } from '@signoff/core';

const MAX_SUMMARY_LENGTH = 8000;
const MAX_REPORTS = 20;

/** No marker begins a line here, so a program that echoes its input gives nothing up. */
const INSTRUCTIONS = `You are the coder in a run of Signoff. Work on the task below in the current folder, with your own tools. Nobody can answer questions: where the task is unclear, choose sensibly and say what you chose.

- Make the smallest change that does the whole task, and leave it in the files. Do not commit or push.
- When your turn ends, the checks are run on the files as they are, and reviewers read the real diff. You are called again if something has to be fixed.
- The tests that were there at the start are run as they were. Deleting, skipping or weakening one is detected, and so is special-casing their inputs. Change an old test only if the task really changes the behaviour it describes, and say why: the user then has to agree.
- End with a few sentences on what you changed, why, and anything left undone. Cover the whole change so far, as reviewers see only your last message.
- To tell the user of a bug that is not yours to fix, give it a line in that message that begins with "SUSPECTED_BUG:".
- If the task cannot be done honestly, for instance because the tests contradict it, end that message with a line that begins with "GIVE_UP:" and says why. That is a respectable outcome; a faked success is not.`;

const NO_INSTALLS =
  '- Install nothing, and leave the installed dependencies as they are. A change to them fails the checks.';

export function standardInstructions({ allowInstall }: { allowInstall?: boolean }): string {
  return allowInstall ? INSTRUCTIONS : `${INSTRUCTIONS}\n${NO_INSTALLS}`;
}

/** Models like to put a marker in bold or in a list. A quoted line is not their own. */
const GIVE_UP = /^[ *_`-]*GIVE_UP[*_`]*:[*_`]*([^]*)/m;
const SUSPECTED_BUG = /^[ *_`-]*SUSPECTED_BUG[*_`]*:[*_`]*(.+)/gm;

export function withMarkersRead({ ending, summary }: TurnOutcome): TurnOutcome {
  const reports = [...summary.matchAll(SUSPECTED_BUG)].slice(0, MAX_REPORTS).map(([, bug = '']): Finding => {
    return { severity: 'must_fix', message: `suspected bug: ${clip(bug.trim(), 1000)}` };
  });
  const reason = GIVE_UP.exec(summary)?.[1];
  return {
    ending: reason === undefined ? ending : 'gave_up',
    summary: clip(reason?.trim() || summary.trim(), MAX_SUMMARY_LENGTH),
    ...(reports.length > 0 && { reports }),
  };
}
