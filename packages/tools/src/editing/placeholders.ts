// A model that is asked for a whole file may write a comment such as "... the rest is unchanged" for part of it.
import { oneLine } from '@signoff/core';
import { splitLines } from '@signoff/core/system';

const MAX_PLACEHOLDER_LENGTH = 120;
const ELLIPSIS = /\.\.\.|…/;
/** A line that is only a comment, a remark in brackets, or words after an ellipsis. */
const REMARK =
  /^(#|\/\/|\/\*|\{\s*\/\*|\*\s|--|<!--|;|%|\(\*|"""|'''|(\.\.\.|…)(\s|\w+ \w)|[[(<]\s*(\.\.\.|…)|[[(].*[\])]$)/;
const PART = String.raw`(code|file|class|functions?|methods?|module|implementations?|contents?|logic|imports|tests|lines|body|script|component|config\w*|document|fields|styles|cases)`;
const OTHER_PARTS = new RegExp(
  String.raw`\b((rest|remainder) of|remaining|existing|previous|original|other)( [\w']+){0,2} ${PART}\b|\b(the rest|everything else)\b|^(rest|remaining)\b`,
  'i',
);
const LEFT_OUT =
  /\b(unchanged|unmodified|omitted|truncated|not shown|for brevity|as before|as is|as it (is|was)$|remains?$|(the )?same( as \w+)?$|(goes|go) here|no changes?)\b/i;
const KEEP = /^(keep|leave) /i;
/** A comment with one of these says what the code does, where a placeholder speaks of the text. */
const CONDITION = /\b(if|when|unless|until|while|because|so that|for (each|every))\b/i;

/** A comment that opens with an ellipsis. It needs no other sign where most of a file goes. */
const GAP = /(^|\s)(#|\/\/|\/\*|--|<!--)\s*[[(]?(\.\.\.|…)/;
const MIN_LINES_IN_A_GAP = 10;

function isPlaceholder(line: string): boolean {
  if (line.length > MAX_PLACEHOLDER_LENGTH || !REMARK.test(line)) return false;
  const words = line
    .replace(/[^\w']+/g, ' ')
    .trim()
    .toLowerCase();
  if (CONDITION.test(words) && !ELLIPSIS.test(line)) return false;
  // An ordinary comment may have one of these signs, but hardly two.
  const signs = [ELLIPSIS.test(line), OTHER_PARTS.test(words), LEFT_OUT.test(words) || KEEP.test(words)];
  return signs.filter(Boolean).length >= 2 || /^(the )?rest of (the )?(code|file)( here)?$|^unchanged$/.test(words);
}

/** Refuses a write that adds such a comment and drops lines. */
export function refusePlaceholder(file: string, before: string, after: string): void {
  const linesOf = (text: string): Set<string> => new Set(splitLines(text).map((line) => line.trim()));
  const [oldLines, newLines] = [linesOf(before), linesOf(after)];
  if ([...oldLines].every((line) => line === '' || newLines.has(line))) return;
  const dropsMost = oldLines.size - newLines.size >= Math.max(MIN_LINES_IN_A_GAP, oldLines.size / 2);
  const added = [...newLines].filter((line) => !oldLines.has(line));
  const placeholder = added.find((line) => isPlaceholder(line) || (dropsMost && GAP.test(line)));
  if (!placeholder) return;
  throw new Error(
    `Nothing was changed: "${oneLine(placeholder, MAX_PLACEHOLDER_LENGTH)}" would be written into ${file} in place of ` +
      'the code that it stands for. Give the whole text, or use edit_file on just the lines that change.',
  );
}
