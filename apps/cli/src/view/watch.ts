import type { Ask } from '@signoff/core';
import type { TeamEvent } from '@signoff/supervisor';
import { Activity } from './activity.js';
import { warningLines } from './lines.js';
import { EventFormatter } from './event-formatter.js';
import { Screen } from './screen.js';
import { onlyJudges, spentSoFar, storedRun } from './stored.js';
import { Style } from './style.js';

export interface LiveView {
  onEvent: (event: TeamEvent) => void;
  ask: Ask;
  stop: () => void;
}

const NO_ONE_TO_ASK =
  "The agents' commands are refused: there is no sandbox, and no terminal to ask in. Pass --yes to allow them.";

/** Where nothing can be redrawn, a long check says this often that it is still going. */
const PROGRESS_MS = 10_000;

/** Shows a run on stderr as it goes, and puts its questions to the person at the terminal. */
export function watch(): LiveView {
  const { stdin, stderr } = process;
  const style = new Style(stderr);
  const activity = new Activity();
  const formatter = new EventFormatter(style, activity);
  let runId = '';
  // A view that only asks, beside JSON logs, hears of no run and draws nothing.
  const screen = new Screen(stderr, style, () => (runId ? formatter.footer() : []));
  const showProgress = (): void => screen.print(activity.longChecks(PROGRESS_MS / 2));
  const progress = style.rich ? undefined : setInterval(showProgress, PROGRESS_MS).unref();
  let warned = false;
  let asked: Promise<unknown> = Promise.resolve();

  return {
    onEvent(event) {
      if (event.type === 'run_start') runId = event.runId;
      if (event.type === 'run_start' && event.resumed) void spentSoFar(runId).then((usage) => activity.spend(usage));
      screen.print(formatter.format(event));
    },
    ask(question, { signal }) {
      if (!stdin.isTTY || !stderr.isTTY) {
        if (question.kind === 'command' && !warned)
          screen.print(warningLines(NO_ONE_TO_ASK, { style, indent: 0, maxItems: 1 }));
        warned ||= question.kind === 'command';
        return { approved: false };
      }
      // Agents that work at the same time take turns to ask.
      const answer = asked.then(async () => {
        const [{ askPerson }, run] = await Promise.all([import('./question.js'), storedRun(runId)]);
        return screen.pauseFor(() => askPerson(question, { style, signal, guidable: !onlyJudges(run) }));
      });
      asked = answer.catch(() => {});
      return answer;
    },
    stop() {
      clearInterval(progress);
      screen.print(formatter.rest());
      screen.stop();
    },
  };
}
