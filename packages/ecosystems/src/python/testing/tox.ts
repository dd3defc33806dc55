// What tox would run. tox itself is not started: it would reinstall the project, with the network, on every run.
import { shellQuote } from '@signoff/core/system';
import { z } from 'zod';
import type { RevisionFiles } from '../../contracts/project.js';

/** The settings of tox's default environment. What could not be substituted is still in braces. */
export interface ToxSettings {
  commands: string[];
  variables: Record<string, string>;
  /** Where the commands run. */
  folder: string;
}

const CONDITION = /^([\w.!{},-]+(?:, +[\w.!{},-]+)*): +(.*)/;
const SUBSTITUTION = /(?<!\$)\{([^{}]*)\}/g;
/** By their names without underscores. The packages that tox installs are tested from their source instead. */
const SUBSTITUTES: Record<string, string> = {
  toxinidir: '.',
  toxroot: '.',
  envpython: 'python',
  envtmpdir: '$TMPDIR',
  tempdir: '$TMPDIR',
  '/': '/',
  ':': ':',
};

const wordSchema = z.union([z.string(), z.object({ replace: z.string(), default: z.array(z.string()).catch([]) })]);
const tableSchema = z.object({
  legacy_tox_ini: z.string().optional(),
  env_run_base: z
    .object({
      commands: z.array(z.array(wordSchema).catch([])).default([]),
      set_env: z.record(z.string(), z.string().catch('{unknown}')).catch({}),
      change_dir: z.string().catch('.'),
    })
    .optional(),
});
const pyprojectSchema = z.object({ tool: z.object({ tox: tableSchema }) });

/** `name` is the environment's, such as `py312-django52`. It decides which conditional lines hold. */
export async function readTox(revision: RevisionFiles, name: string): Promise<ToxSettings | undefined> {
  const table = await readTable(revision);
  const iniTexts = [await revision.text('tox.ini'), await revision.text('setup.cfg'), table?.legacy_tox_ini];
  const ini = iniTexts.find((text) => text?.includes('[testenv]'));
  const settings = ini ? fromIni(ini, name) : fromTable(table?.env_run_base);
  if (!settings) return undefined;

  const source = revision.files.some((file) => /^src\/.*\.py$/.test(file)) ? 'src/' : '';
  const resolve = (text: string): string =>
    substitute(text.replace(/\{env_?site_?packages_?dir\}\//g, source), settings.variables);
  const variables = Object.entries(settings.variables).map(([key, value]) => [key, resolve(value)] as const);
  const { commands, folder } = settings;
  return { commands: commands.map(resolve), variables: Object.fromEntries(variables), folder: resolve(folder) };
}

async function readTable(revision: RevisionFiles): Promise<z.infer<typeof tableSchema> | undefined> {
  const [own, pyproject] = [await revision.text('tox.toml'), await revision.text('pyproject.toml')];
  if (!own && !pyproject.includes('tool.tox')) return undefined;
  const { parse } = await import('smol-toml');
  try {
    return own ? tableSchema.parse(parse(own)) : pyprojectSchema.parse(parse(pyproject)).tool.tox;
  } catch {
    // The runner is then detected without it.
    return undefined;
  }
}

function fromTable(base: z.infer<typeof tableSchema>['env_run_base']): ToxSettings | undefined {
  if (!base) return undefined;
  const spell = (word: z.infer<typeof wordSchema>): string[] => {
    if (typeof word === 'string') return [word.includes('{') ? word : shellQuote(word)];
    return word.replace === 'posargs' ? word.default.flatMap(spell) : [`{${word.replace}}`];
  };
  const commands = base.commands.map((words) => words.flatMap(spell).join(' '));
  return { commands, variables: base.set_env, folder: base.change_dir };
}

function fromIni(text: string, name: string): ToxSettings {
  const sections = parseIni(text);
  const linesOf = (key: string): string[] => {
    const lines = sections.get(`testenv:${name}`)?.get(key) ?? sections.get('testenv')?.get(key) ?? [];
    const referred = (line: string): string[] => {
      const [, section = '', other = ''] = /^\{\[(.*)\](\w+)\}$/.exec(line) ?? [];
      return sections.get(section)?.get(other.replaceAll('_', '')) ?? [line];
    };
    return lines.flatMap(referred).flatMap((line) => withoutCondition(line, name) ?? []);
  };
  const variables: Record<string, string> = {};
  for (const line of linesOf('setenv')) {
    const [, key, value = ''] = /^(\w+)\s*=\s*(.*)/.exec(line) ?? [];
    if (key) variables[key] = value;
  }
  return { commands: linesOf('commands'), variables, folder: linesOf('changedir')[0] ?? '.' };
}

/** The lines of each value, by section and by key. tox takes keys with or without underscores, so they are dropped. */
function parseIni(text: string): Map<string, Map<string, string[]>> {
  const sections = new Map<string, Map<string, string[]>>();
  let section = new Map<string, string[]>();
  let value: string[] = [];
  // Inside pyproject.toml, the whole text may be indented.
  const margin = /^[ \t]*(?=\[)/m.exec(text)?.[0].length ?? 0;
  for (const whole of text.replace(/\s*\\\r?\n\s*/g, ' ').split(/\r?\n/)) {
    const line = whole.replace(/^\s*[#;].*|\s+#.*/, '').slice(margin);
    const heading = /^\[(.*)\]/.exec(line)?.[1];
    const [, key, first = ''] = /^(\w+)\s*[=:](.*)/.exec(line) ?? [];
    if (heading !== undefined) {
      section = new Map();
      sections.set(heading, section);
      continue;
    }
    if (key !== undefined) {
      value = [];
      section.set(key.replaceAll('_', ''), value);
    }
    const content = (key === undefined ? line : first).trim();
    if (content) value.push(content);
  }
  return sections;
}

/** Undefined for a line such as `py38,!cov: pytest` whose condition does not hold. */
function withoutCondition(line: string, name: string): string | undefined {
  const [, condition, rest] = CONDITION.exec(line) ?? [];
  if (condition === undefined) return line;
  const holds = (factor: string): boolean => {
    if (factor.startsWith('!')) return !holds(factor.slice(1));
    const [, prefix = factor, choices = ''] = /^(.*)\{(.*)\}$/.exec(factor) ?? [];
    return choices.split(',').some((choice) => name.split('-').includes(prefix + choice));
  };
  const alternatives = condition.split(/,\s*(?![^{]*\})/);
  return alternatives.some((alternative) => alternative.split('-').every(holds)) ? rest : undefined;
}

function substitute(text: string, variables: Readonly<Record<string, string>>): string {
  const valueOf = (whole: string, inner: string): string => {
    const [kind = '', ...rest] = inner.split(':');
    if (kind === 'posargs' || kind === 'tty') return kind === 'tty' ? (rest[1] ?? '') : rest.join(':');
    if (kind !== 'env') return SUBSTITUTES[inner.replaceAll('_', '')] ?? whole;
    const [name = '', ...fallback] = rest;
    return variables[name]?.includes(`{env:${name}`) ? fallback.join(':') : (variables[name] ?? fallback.join(':'));
  };
  const once = (each: string): string => each.replace(SUBSTITUTION, valueOf);
  // Defaults and variables may hold substitutions of their own.
  return once(once(once(text.replace(/\{env_?bin_?dir\}\//g, '').replace(/ \[\]( |$)/, ' ')))).trim();
}
