import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { declarations } from './declarations.js';

/** Every command with its arguments, and each of its flags, as `--help` lists them. */
function flags(project: string) {
  const help = (...command: string[]) =>
    execFileSync(process.execPath, [path.join(project, 'dist/cli.js'), ...command, '--help'], { encoding: 'utf8' });
  const commands = [...help().matchAll(/^ {2}([a-z-]+) \[options\]/gm)].map(([, name]) => name!);
  return commands.flatMap((command) => {
    const text = help(command);
    const [, usage] = /^Usage: signoff (.*)/.exec(text)!;
    const options = [...text.matchAll(/^ {2}((?:-\w, )?--[\w-]+)( [<[])?/gm)];
    return [usage!, ...options.map(([, flag, value]) => `${command} ${flag}${value ? ' VALUE' : ''}`)];
  });
}

/** Every keyword of the JSON schema but the prose. The order of a list's items does not count. */
function leaves(value: unknown, at: string): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => leaves(item, at));
  if (typeof value !== 'object' || value === null) return [`${at}: ${JSON.stringify(value)}`];
  return Object.entries(value).flatMap(([key, child]) => {
    if (key === 'description' && typeof child === 'string') return [];
    return leaves(child, key === 'properties' || key === 'anyOf' ? at : `${at}.${key}`);
  });
}

function settings(project: string) {
  return leaves(JSON.parse(fs.readFileSync(path.join(project, 'signoff.schema.json'), 'utf8')), 'settings');
}

/** What programs can rely on in a built copy of the project, a fact a line. The JSON result is `RunResult`. */
export function publicSurface(project: string) {
  const sorted = (facts: string[]) => [...new Set(facts)].sort();
  const exported = sorted(declarations(project));
  const isResult = (fact: string) => fact.startsWith('RunResult.');
  return {
    declarations: exported.filter((fact) => !isResult(fact)),
    result: exported.filter(isResult),
    flags: sorted(flags(project)),
    settings: sorted(settings(project)),
  };
}
