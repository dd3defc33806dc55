import { createHash } from 'node:crypto';
import { oneLine, plural } from '@signoff/core';
import * as z from 'zod';

const MAX_PREVIEW_LENGTH = 200;

const lines = z.union([z.string(), z.array(z.string()).transform((parts) => parts.join(''))]);
const outputSchema = z.looseObject({
  output_type: z.string(),
  text: lines.optional(),
  ename: z.string().optional(),
  data: z.record(z.string(), z.unknown()).optional(),
});
const notebookSchema = z.looseObject({
  cells: z.array(z.looseObject({ cell_type: z.string(), source: lines, outputs: z.array(outputSchema).default([]) })),
});

function describeOutput({ output_type: type, text, ename, data }: z.output<typeof outputSchema>): string {
  const content = text ?? JSON.stringify(data ?? ename ?? '');
  const digest = createHash('sha256').update(content).digest('hex').slice(0, 8);
  const what = ename ?? (data ? Object.keys(data).join(', ') : (text ?? ''));
  return `[output: ${type}, ${plural(content.length, 'character')}, ${digest}] ${oneLine(what, MAX_PREVIEW_LENGTH)}`;
}

/** A Jupyter notebook as plain text: each cell's source whole, and a line for each output. Throws for other text. */
export function notebookAsText(json: string): string {
  const { cells, ...about } = notebookSchema.parse(JSON.parse(json));
  const shown = cells.map(({ cell_type: type, source, outputs, metadata }) =>
    [`[${type} cell] ${JSON.stringify(metadata ?? {})}`, source, ...outputs.map(describeOutput)].join('\n'),
  );
  return `${[...shown, JSON.stringify(about, null, 1)].join('\n\n')}\n`;
}
