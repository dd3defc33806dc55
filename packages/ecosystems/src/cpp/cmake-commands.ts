// Reads a CMake script as commands and blocks.
import type { Statement } from '../shared/build-statements.js';

/** Comments, bracket and quoted arguments, parentheses, and plain words. */
const TOKEN = /#?\[(=*)\[[^]*?\]\1\]|#.*|"(?:\\[^]|[^"\\])*"|[()]|(?:\\.|"[^"\n]*"|[^\s()#"\\])+/g;
const BLOCKS = ['if', 'foreach', 'while', 'function', 'macro', 'block'];

export interface Command {
  /** In lower case. */
  name: string;
  /** As they are written. */
  args: string[];
}

/** The command in a statement's head. */
export function commandOf({ head }: Pick<Statement, 'head'>): Command {
  const [name = '', ...rest] = (head.match(TOKEN) ?? []).filter((token) => !token.startsWith('#'));
  return { name: name.toLowerCase(), args: rest.slice(1, -1) };
}

/** A block, such as `if() ... endif()`, has the commands inside it as its body. */
export function parseScript(text: string): Statement[] {
  const script: Statement = { key: '', head: '', body: [], tail: '' };
  const open: Statement[] = [];
  for (const head of commandTexts(text)) {
    const { name, args } = commandOf({ head });
    const block = open.at(-1);
    if (block && BLOCKS.some((opener) => name === `end${opener}`)) {
      block.tail = head;
      open.pop();
      continue;
    }
    const subject = args[0] === 'NAME' ? args[1] : args[0];
    const statement = { key: `${name} ${subject ?? ''}`, head, body: [], tail: '' };
    (block ?? script).body.push(statement);
    if (BLOCKS.includes(name)) open.push(statement);
  }
  return script.body;
}

/** Each command with what precedes it, and last what follows them all. */
function commandTexts(text: string): string[] {
  const texts: string[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '(') depth++;
    if (token !== ')') continue;
    depth--;
    if (depth > 0) continue;
    texts.push(text.slice(start, index + 1));
    start = index + 1;
  }
  return [...texts, text.slice(start)];
}
