import type { Model, Workspace } from 'signoff';

/** A model, watched for the first time that it ends a turn with words alone. A lone agent would stop there. */
export function watchFirstDone(model: Model, workspace: Workspace): { model: Model; revision(): string | undefined } {
  let revision: string | undefined;
  const generate: Model['generate'] = async (request, context) => {
    const reply = await model.generate(request, context);
    const isCoder = request.tools.some(({ name }) => name === 'write_file');
    if (isCoder && reply.finish === 'complete' && reply.toolCalls.length === 0) revision ??= await workspace.snapshot();
    return reply;
  };
  return { model: { ...model, generate }, revision: () => revision };
}
