// Every server has its own words for a full context window, but all say that the input is too much.

/** A name that is followed by an index, as in `messages[3].id`, is only the path of a field. */
const INPUT =
  /context|\b(prompt|inputs?|conversation|history|messages?|sequence|request|payload|(?<!(output|completion) )tokens?)\b(?![[.]\d)/i;
const TOO_MUCH =
  /exceed|overflow|too.(long|large|big|many)|(longer|larger|greater) than|\b(over|beyond|above) the\b|(not|n't) fit|is full|limit reached|reduce the|range of input|maximum (context|prompt|input|sequence)|(<=|less than|at most|limit is) \d+ ?(tokens|\. given)/i;
/** Other things that a request can have too much of. */
const OTHER_LIMIT =
  /deadline|time.?out|timed out|retries|rate.limit|per.(second|min|hour|day)|quota|budget|too many (requests|tools|connections)|concurren|image/i;
/** The first may be a limit on tokens a minute, but one that this request can never meet. The second is Ollama's. */
const ALWAYS = /request.too.large|no user query found/i;
/** Statuses that have a meaning of their own. */
const OTHER_STATUSES = new Set([401, 402, 403, 404, 408, 429]);

/** `words` are an error's message and codes. */
export function meansOverflow(words: string, status: number | undefined): boolean {
  if (ALWAYS.test(words)) return true;
  if ((status && OTHER_STATUSES.has(status)) || OTHER_LIMIT.test(words)) return false;
  return INPUT.test(words) && TOO_MUCH.test(words);
}
