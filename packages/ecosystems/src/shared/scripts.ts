import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/**
 * A file or folder in a language's `scripts/`, such as `scriptPath('python', 'hooks')`.
 * The `imports` of the nearest package.json lead to it, both from the source and from dist/.
 * Never call it while a module loads: a user's bundle has no such files, and must still start.
 */
export function scriptPath(language: string, name: string): string {
  return fileURLToPath(import.meta.resolve(`#ecosystems/${language}/scripts/${name}`));
}

/** For a command in the sandbox, which may not see the folder that Signoff is installed in. */
export function scriptText(language: string, name: string): string {
  return readFileSync(scriptPath(language, name), 'utf8');
}
