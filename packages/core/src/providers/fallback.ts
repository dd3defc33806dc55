import { ModelError } from '../errors.js';
import type { Model } from '../models/model.js';

/** How long a model that failed is left alone. Going back at every call would pay for its retries each time. */
const REST_MS = 10 * 60_000;

const isFailure = (error: unknown): error is ModelError => error instanceof ModelError && error.kind === 'failed';

export function withFallback(first: Model, second: Model): Model {
  let failure = { message: '', until: 0 };
  return {
    id: first.id,
    async generate(request, context) {
      if (Date.now() >= failure.until) {
        try {
          return await first.generate(request, context);
        } catch (error) {
          if (!isFailure(error)) throw error;
          failure = { message: error.message, until: Date.now() + REST_MS };
          context.emit({ type: 'warning', message: `${error.message} Going on with ${second.id}.` });
          context.emit({ type: 'retry', attempt: 1, delayMs: 0, reason: `falling back to ${second.id}` });
        }
      }
      try {
        return { model: second.id, ...(await second.generate(request, context)) };
      } catch (error) {
        if (!isFailure(error)) throw error;
        failure.until = 0;
        const both = new ModelError(`${failure.message} Its fallback failed too. ${error.message}`);
        throw Object.assign(both, { mayBeOverflow: error.mayBeOverflow });
      }
    },
    hasPrice: async () => Boolean((await first.hasPrice?.()) && (await second.hasPrice?.())),
    secrets: () => [...(first.secrets?.() ?? []), ...(second.secrets?.() ?? [])],
  };
}
