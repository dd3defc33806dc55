// Traces what V8 counted in the code that ran back to the statements of the source.
import fs from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import type { CoverageReport, CoverageRun, Statement, WasRun } from '../../contracts/coverage.js';
import { jsonLines } from '../../reports/events.js';
import { recordedLines } from '../../shared/coverage-records.js';

const savedText = z.string().regex(/^[\da-f]{64}$/);
const recordSchema = z.object({
  path: z.string(),
  hasSourceMap: z.boolean(),
  code: savedText.optional(),
  map: savedText.optional(),
  /** The folder that the map's paths start from. */
  from: z.string().optional(),
  builtAt: z.number().default(0),
  spans: z.array(z.tuple([z.number(), z.number(), z.boolean()])).default([]),
});

type ScriptRecord = z.infer<typeof recordSchema>;

/** The offsets in a script's code at which a statement of the source starts. */
type Locate = (statement: Statement) => number[];

function lineStarts(text: string): number[] {
  return [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
}

/** For each offset in the code, 1 if it ran in any of the records. */
function offsetsRun(code: string, records: readonly ScriptRecord[]): Uint8Array {
  const inAny = new Uint8Array(code.length);
  for (const { spans } of records) {
    // Spans nest, and the innermost decides.
    const inThis = new Uint8Array(code.length);
    for (const [start, end, ran] of spans.toSorted((a, b) => a[0] - b[0] || b[1] - a[1])) {
      inThis.fill(Number(ran), start, end);
    }
    for (let offset = inThis.indexOf(1); offset >= 0 && offset < code.length; offset++) {
      if (inThis[offset]) inAny[offset] = 1;
    }
  }
  return inAny;
}

/** For code that is the source itself: in a wrapper, perhaps, or with its types blanked out. */
function locateDirectly(code: string, source: string): Locate | undefined {
  const starts = lineStarts(source);
  const hasSameLines = starts.length > 1 && starts.slice(1).every((start) => code[start - 1] === '\n');
  const shift = hasSameLines ? 0 : code.indexOf(source);
  if (shift < 0) return undefined;
  return ({ line, column }) => [shift + (starts[line - 1] ?? 0) + column];
}

/** By line of the source: the columns that a source map knows, and their offsets in the code. */
type MappedLines = Map<number, { column: number; offset: number }[]>;

function locateByMap(mapped: MappedLines): Locate {
  return ({ line, column, lastLine }) => {
    for (let at = line; at <= lastLine; at++) {
      const inStatement = (mapped.get(at) ?? []).filter((place) => at > line || place.column >= column);
      const first = inStatement.reduce((least, place) => Math.min(least, place.column), Infinity);
      const offsets = inStatement.filter((place) => place.column === first).map(({ offset }) => offset);
      if (offsets.length > 0) return offsets;
    }
    // A bundler has dropped it.
    return [];
  };
}

/** Whether built code was made from the source as it is now. */
async function isUpToDate(script: ScriptRecord, source: string, copy: string | null, run: CoverageRun) {
  if (source === script.path) return true;
  if (copy !== null) return copy === (await run.readText(path.relative(run.root, source)));
  const stats = await fs.stat(source).catch(() => undefined);
  return stats !== undefined && stats.mtimeMs <= script.builtAt;
}

/** The watched files that a script's source map leads to. One that has changed since the build cannot be located. */
async function mappedFiles(script: ScriptRecord, code: string, mapText: string, run: CoverageRun) {
  const { TraceMap, eachMapping, sourceContentFor } = await import('@jridgewell/trace-mapping');
  const map = new TraceMap(mapText);
  const starts = lineStarts(code);
  const linesBySource = new Map<string, MappedLines>();
  eachMapping(map, ({ source, originalLine, originalColumn, generatedLine, generatedColumn }) => {
    if (source === null) return;
    const lines: MappedLines = linesBySource.get(source) ?? new Map<number, never>();
    const places = lines.get(originalLine) ?? [];
    places.push({ column: originalColumn, offset: (starts[generatedLine - 1] ?? 0) + generatedColumn });
    linesBySource.set(source, lines.set(originalLine, places));
  });

  const located = new Map<string, Locate | undefined>();
  const isWatched = (absolute: string): boolean => run.files.includes(path.relative(run.root, absolute));
  for (const [source, lines] of linesBySource) {
    const named = source.startsWith('file:') ? fileURLToPath(source) : path.resolve(script.from ?? '', source);
    // A runner that compiles one file at a time names it in its own way.
    const isScriptItself = linesBySource.size === 1 && path.basename(named) === path.basename(script.path);
    const absolute = isScriptItself && isWatched(script.path) && !isWatched(named) ? script.path : named;
    if (!isWatched(absolute)) continue;
    const isCurrent = await isUpToDate(script, absolute, sourceContentFor(map, source), run);
    located.set(path.relative(run.root, absolute), isCurrent ? locateByMap(lines) : undefined);
  }
  return located;
}

/** The watched files in one script, each with a way to tell what ran of it, if there is one. */
async function filesInScript(records: ScriptRecord[], run: CoverageRun): Promise<Map<string, WasRun | undefined>> {
  const [script] = records;
  if (!script?.code) return new Map();
  const readSaved = (name: string): Promise<string> => fs.readFile(path.join(run.folder, name), 'utf8');
  const code = await readSaved(script.code);
  const located = script.map
    ? await mappedFiles(script, code, await readSaved(script.map), run)
    : new Map<string, Locate | undefined>();
  const file = path.relative(run.root, script.path);
  if (run.files.includes(file) && !located.has(file)) located.set(file, locateDirectly(code, await run.readText(file)));

  const ran = offsetsRun(code, records);
  const wasRun = (locate: Locate): WasRun => {
    return (statement) => locate(statement).some((offset) => ran[offset] === 1);
  };
  return new Map([...located].map(([name, locate]) => [name, locate && wasRun(locate)]));
}

interface V8Records extends Pick<CoverageReport, 'otherCode'> {
  /** Each watched file, once for each script that it ran in. */
  forms: [file: string, WasRun | undefined][];
}

export async function readV8Records(run: CoverageRun): Promise<V8Records> {
  const records = jsonLines([...(await recordedLines(run.folder, 'ran.'))].join('\n'), recordSchema);
  const byScript = new Map<string, ScriptRecord[]>();
  for (const record of records) {
    const key = `${record.path} ${record.code}`;
    byScript.set(key, [...(byScript.get(key) ?? []), record]);
  }
  const forms: V8Records['forms'] = [];
  for (const sameScript of byScript.values()) forms.push(...(await filesInScript(sameScript, run)));
  return { forms, otherCode: records };
}
