import type { Ask } from '@signoff/core';
import type { RunOptions, TeamEvent } from '@signoff/supervisor';
import { Activity } from './activity.js';
import { warningLines } from './lines.js';
import { EventFormatter } from './event-formatter.js';
import { plainLine } from './plain.js';
import { Screen } from './screen.js';
import { spentSoFar } from './stored.js';
import { Style } from './style.js';
import { Typing } from './typing.js';

export interface LiveView extends Pick<RunOptions, 'guidance' | 'answer'> {
  onEvent: (event: TeamEvent) => void;
  ask: Ask;
  /** Starts to read what is typed. */
  listen: () => void;
  stop: () => void;
}

const NO_ONE_TO_ASK =
  "The agents' commands are refused: there is no sandbox, and no terminal to ask in. Pass --yes to allow them.";

/** A yes or a no that was typed before its question is neither an answer nor guidance. */
const EARLY_ANSWER = /^(y|yes|n|no)?$/i;

/** Where nothing can be redrawn, a long check says this often that it is still going. */
const PROGRESS_MS = 10_000;

interface WatchOptions {
  /** Whether the run has a coder, which takes what is typed. */
  guidable?: boolean;
  output?: NodeJS.WriteStream;
}

/** Shows a run as it goes, and puts its questions to the person at the terminal. */
export function watch({ guidable = false, output = process.stderr }: WatchOptions = {}): LiveView {
  const style = new Style(output);
  const activity = new Activity();
  const formatter = new EventFormatter(style, activity);
  let runId = '';
  const attended = process.stdin.isTTY && output.isTTY;
  const typed: string[] = [];
  const typing = attended ? new Typing(style.rich, onLine) : undefined;
  // A view that only asks, beside JSON logs, hears of no run and draws nothing.
  const screen = new Screen(output, style, () => (runId ? [...formatter.footer(), ...draftRow()] : []));
  const showProgress = (): void => screen.print(activity.longChecks(PROGRESS_MS / 2));
  const progress = style.rich ? undefined : setInterval(showProgress, PROGRESS_MS).unref();
  const warn = (message: string): void => screen.print(warningLines(message, { style, indent: 0, maxItems: 1 }));
  let warned = false;
  let stopped = false;
  let asked: Promise<unknown> = Promise.resolve();

  function draftRow(): string[] {
    if (typing?.draft) return [`> ${plainLine(typing.draft).slice(-Math.max(10, style.columns - 8))}`];
    return typing && guidable ? [style.ink.dim('  Type a line to guide the coder.')] : [];
  }

  function onLine(line: string): void {
    const text = line.trim();
    if (EARLY_ANSWER.test(text)) return;
    if (!guidable) return warn('This job has no coder, so what you typed is ignored.');
    typed.push(text);
    screen.print(style.hang(style.ink.cyan('Guidance for the next step: '), plainLine(text)));
  }

  /** Agents that work at the same time take turns to ask. */
  function withTerminal<T>(use: (questions: typeof import('./question.js')) => Promise<T>): Promise<T> {
    const answer = asked.then(async () => {
      const questions = await import('./question.js');
      typing?.stop();
      return screen.pauseFor(() => use(questions)).finally(() => stopped || typing?.start());
    });
    asked = answer.catch(() => {});
    return answer;
  }

  return {
    onEvent(event) {
      if (event.type === 'run_start') runId = event.runId;
      if (event.type === 'run_start' && event.resumed) void spentSoFar(runId).then((usage) => activity.spend(usage));
      screen.print(formatter.format(event));
    },
    listen: () => typing?.start(),
    guidance: () => typed.splice(0),
    ask(question, { signal }) {
      if (attended) return withTerminal(({ askPerson }) => askPerson(question, { style, signal, guidable }));
      const isOwnCommand = question.kind === 'command' && !question.external;
      if (isOwnCommand && !warned) warn(NO_ONE_TO_ASK);
      warned ||= isOwnCommand;
      return { approved: false, unattended: true };
    },
    answer: attended
      ? (question, { signal }) => withTerminal(({ askForAnswer }) => askForAnswer(question, { style, signal }))
      : undefined,
    stop() {
      stopped = true;
      clearInterval(progress);
      typing?.stop();
      screen.print(formatter.rest());
      const unheard = [...typed, typing?.draft ?? ''].join(' ').trim();
      if (guidable && !EARLY_ANSWER.test(unheard)) warn(`The run ended before it could take your guidance: ${unheard}`);
      screen.stop();
    },
  };
}
