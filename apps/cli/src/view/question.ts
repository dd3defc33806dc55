import type { Answer, Question } from '@signoff/core';
import { plain, plainLine, escapeInvisible } from './plain.js';
import { dropTypeAhead, readLine } from './keyboard.js';
import { type Style, writeLines } from './style.js';

interface Asking {
  style: Style;
  signal: AbortSignal;
  /** False in a job with no coder to take guidance. */
  guidable: boolean;
}

const NO = { approved: false };

function questionLines({ kind, message, details, plan, external }: Question, { style, guidable }: Asking): string[] {
  const { bold, dim } = style.ink;
  const title = style.hang(`${style.tone('warn', '?')} `, bold(plainLine(message)));
  if (kind === 'command') {
    const rows = escapeInvisible(details).split('\n');
    // The start of a long command may have scrolled away by the time that the question shows.
    const long = rows.length > 10 || details.length > 800;
    const what = external ? 'request' : 'command';
    const size = long ? [dim(`The ${what} has ${details.length} characters. Read all of it, above.`)] : [];
    const prompt = external ? '>' : '$';
    return ['', ...title, ...rows.map((row, index) => `  ${dim(index === 0 ? prompt : '>')} ${row}`), ...size];
  }
  const choices = [
    ['y', plan ? 'approve the plan' : 'allow this change'],
    ['n', `${plan ? 'not now' : 'do not allow it'}: the run ends as needs_approval, and can be resumed`],
    ...(guidable ? [['g', `give the ${plan ? 'planner' : 'coder'} guidance instead`]] : []),
  ];
  const menu = choices.map(([key, meaning]) => `  ${bold(key)}  ${meaning}`);
  const shown = plan ? style.wrap(plain(details).trim()) : style.diff(details.trimEnd());
  return ['', ...shown, '', ...title, ...menu];
}

function verbOf({ kind, plan, external }: Question): string {
  if (plan) return 'Approve';
  return kind === 'command' && !external ? 'Run' : 'Allow';
}

/** Shows all that there is to judge, and asks until the answer is clear. Anything but a yes is a no. */
export async function askPerson(question: Question, asking: Asking): Promise<Answer> {
  const { style, signal } = asking;
  const guidable = asking.guidable && question.kind === 'approval';
  const read = (prompt: string): Promise<string | undefined> => readLine(prompt, style.rich, signal);
  await dropTypeAhead();
  signal.throwIfAborted();
  writeLines(process.stderr, questionLines(question, asking));
  const prompt = `${verbOf(question)} it? [y/N${guidable ? '/g' : ''}] `;
  for (;;) {
    const reply = (await read(prompt))?.toLowerCase() ?? '';
    if (/^y(es)?$/.test(reply)) return { approved: true };
    if (/^(no?)?$/.test(reply)) return NO;
    const message = guidable && /^g(uidance)?$/.test(reply) && (await read('Guidance: '));
    if (message) return { ...NO, message };
  }
}

/** An agent's own question. An empty line leaves the choice to the agent. */
export async function askForAnswer(
  question: string,
  { style, signal }: Omit<Asking, 'guidable'>,
): Promise<string | undefined> {
  await dropTypeAhead();
  signal.throwIfAborted();
  const hint = style.ink.dim('The coder asks. With no answer, it chooses by itself.');
  writeLines(process.stderr, ['', ...style.hang(`${style.tone('warn', '?')} `, plain(question).trim()), hint]);
  return readLine('Answer: ', style.rich, signal);
}
