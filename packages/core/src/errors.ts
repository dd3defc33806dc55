/** Wrong use or set-up. The message names the cause and the remedy, and is shown without a stack trace. */
export class SetupError extends Error {
  override name = 'SetupError';
}

/** A model call that retries did not fix. On `context_overflow` the agent loop trims its history and tries again. */
export class ModelError extends Error {
  override name = 'ModelError';
  readonly kind: 'context_overflow' | 'failed';
  /** A long request was refused for no known reason, so the agent loop trims its history once. */
  mayBeOverflow?: boolean;

  constructor(message: string, kind: ModelError['kind'] = 'failed') {
    super(message);
    this.kind = kind;
  }
}

/** Thrown before a model call that the budget has no room for. */
export class BudgetError extends Error {
  override name = 'BudgetError';
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code = '' } = error as NodeJS.ErrnoException;
  const isDiskFull = ['ENOSPC', 'EDQUOT'].includes(code);
  return isDiskFull ? `The disk is full (${error.message}). Free some space, then try again.` : error.message;
}
