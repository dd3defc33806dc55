// Which files hold the settings of a command's tools. Nearly every tool names its file, or its section, after itself.
import { posix } from 'node:path';
import { splitLines } from '@signoff/core/system';
import { type Step, mixedManifestOf } from '@signoff/ecosystems';
import { type ChangedFile, textOf } from '../change/change.js';

const SETTINGS_FILE = /^\.|\.config\.|rc$|(?<!lock)\.(ini|cfg|toml|ya?ml|jsonc?|neon)$/;
const HAS_SECTIONS = /\.(ini|cfg|toml)$/;

/** Any plain word may be a tool, since launchers take one as an argument. Of `some-tool` it is the first part. */
export function toolsNamedBy(steps: readonly Step[]): string[] {
  const scripts = new Set(steps.map(({ script }) => script));
  const words = steps.flatMap((step) => step.words).filter((word) => !scripts.has(word));
  return words.flatMap((word) => /^([a-z][a-z\d]{2,})[\w-]*$/.exec(posix.basename(word))?.[1] ?? []);
}

/** Whether a change to this file changes the settings of one of `tools`. */
export async function configuresTool(file: ChangedFile, tools: readonly string[]): Promise<boolean> {
  const name = posix.basename(file.path);
  const isOwnFile = tools.some((tool) => name.startsWith(tool) || name.startsWith(`.${tool}`));
  if (isOwnFile && SETTINGS_FILE.test(name) && !mixedManifestOf(file.path)) return true;
  if (!HAS_SECTIONS.test(name)) return false;
  return sectionsOf(textOf(await file.before()), tools) !== sectionsOf(textOf(await file.after()), tools);
}

/** The lines under headings such as `[NAME]` and `[tool.NAME.more]`. */
function sectionsOf(text: string, tools: readonly string[]): string {
  const lines: string[] = [];
  let isWanted = false;
  for (const line of splitLines(text)) {
    const heading = /^\[+(?:tool[.:])?([a-z\d]+)/.exec(line)?.[1];
    if (heading) isWanted = tools.includes(heading);
    if (isWanted && line.trim()) lines.push(line);
  }
  return lines.join('\n');
}
