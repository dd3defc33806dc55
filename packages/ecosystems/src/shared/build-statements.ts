// Puts the old test settings back into a build file, whatever its syntax, and leaves the rest of it as it is now.

/** A command, an element or a block. Its text is `head`, then its `body`, then `tail`. */
export interface Statement {
  /** What tells it from its neighbours, and stays the same when it is edited. */
  key: string;
  head: string;
  body: Statement[];
  tail: string;
}

/** Undefined where it depends on what is in the statement's body. */
export type Owner = 'tests' | 'source' | undefined;

export interface BuildRules {
  ownerOf(statement: Statement): Owner;
  /** The text for a statement of the tests that was edited. By default it is the old one. */
  combine?(old: Statement, edited: Statement): string;
}

export function textOf({ head, body, tail }: Statement): string {
  return head + body.map(textOf).join('') + tail;
}

/** The statements at every depth. */
export function flatten(statements: readonly Statement[]): Statement[] {
  return statements.flatMap((statement) => [statement, ...flatten(statement.body)]);
}

/** The text of `now`, in which the statements that belong to the tests are those of `before`. */
export function withOldStatements(before: readonly Statement[], now: readonly Statement[], rules: BuildRules): string {
  const [old, current] = [byUniqueKey(before), byUniqueKey(now)];
  const texts = new Map([...current].map(([key, statement]) => [key, restore(old.get(key), statement, rules)]));

  // What was removed goes back after the statement that it used to follow.
  let start = '';
  let previous: string | undefined;
  for (const [key, statement] of old) {
    if (current.has(key)) previous = key;
    else if (!holdsTests(statement, rules)) continue;
    else if (previous === undefined) start += `${textOf(statement)}\n`;
    else texts.set(previous, `${texts.get(previous)}\n${textOf(statement)}\n`);
  }
  return start + [...texts.values()].join('');
}

function restore(old: Statement | undefined, now: Statement, rules: BuildRules): string {
  if (old && textOf(old) === textOf(now)) return textOf(now);
  const owner = old && rules.ownerOf(old) === 'tests' ? 'tests' : rules.ownerOf(now);
  if (owner === 'source') return textOf(now);
  if (owner === undefined) return now.head + withOldStatements(old?.body ?? [], now.body, rules) + now.tail;
  if (!old) return '';
  return rules.combine?.(old, now) ?? textOf(old);
}

function holdsTests(statement: Statement, rules: BuildRules): boolean {
  const owner = rules.ownerOf(statement);
  return owner ? owner === 'tests' : statement.body.some((inner) => holdsTests(inner, rules));
}

function byUniqueKey(statements: readonly Statement[]): Map<string, Statement> {
  const counts = new Map<string, number>();
  const entries = statements.map((statement) => {
    const count = (counts.get(statement.key) ?? 0) + 1;
    counts.set(statement.key, count);
    return [`${statement.key} ${count}`, statement] as const;
  });
  return new Map(entries);
}
