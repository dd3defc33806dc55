/* oxlint-disable no-control-regex -- control characters are the subject of this file */

/** OSC, DCS, SOS, PM and APC. One that is never closed ends with its line, so it cannot swallow the rest. */
const STRING = /(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x9c\n]*(?:\x07|\x9c|\x1b\\)?/;
const CSI = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]?/;
const SHORT = /\x1b[ -/]*[0-~]?/;
const SEQUENCES = new RegExp([STRING, CSI, SHORT].map(({ source }) => source).join('|'), 'g');

/** Controls other than tab and newline, and the marks that reorder text. */
const UNSAFE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;
const INVISIBLE = /[\u200b\u2060-\u2064\ufeff]/g;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * Text that a terminal can only print. No escape character survives, so the halves of a split sequence are harmless
 * too; to leave no scraps of it, join the chunks of a line first.
 */
export function plain(text: string): string {
  return text
    .replace(SEQUENCES, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(UNSAFE, '');
}

/** `plain`, for a place that has room for one line. */
export function plainLine(text: string): string {
  return plain(text).replace(/\s+/g, ' ').trim();
}

/** For what a person must judge, such as a command or a diff: stripping a sequence would hide what is inside it. */
export function escapeInvisible(text: string): string {
  return text.replace(UNSAFE, escaped).replace(INVISIBLE, escaped);
}

/** One line of JSON that is safe to print, and parses to the same value. */
export function jsonLine(value: unknown): string {
  return `${JSON.stringify(value).replace(UNSAFE, escaped)}\n`;
}

/** Indented, one a line. */
export function fileList(files: readonly string[]): string {
  return files.map((file) => `  ${plainLine(file)}\n`).join('');
}
