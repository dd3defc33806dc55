import { type Model, type Probe, createModel, messageOf, probeModel, redactor, secretValues } from '@signoff/core';
import { environmentWithKeys, type Environment, type Settings } from '@signoff/runs';
import { plainLine } from '../view/plain.js';
import type { Diagnosis } from './diagnosis.js';
import { roleModels } from './roles.js';

/** `unusable` stops a run before it begins, whatever fallback there is. */
type Outcome = Probe & { unusable?: true };

const SILENCE_SECONDS = 60;

/** As a run would make it, but with no fallback to hide a fault, and little patience. */
function impatientModel(id: string, { baseUrl, providers, prices, modelTimeout }: Settings, env: Environment): Model {
  const server = baseUrl ? { baseURL: baseUrl, apiKey: env.SIGNOFF_API_KEY } : {};
  const timeoutSeconds = modelTimeout ?? (id.startsWith('local:') ? undefined : SILENCE_SECONDS);
  return createModel({ id, ...server, env, providers, price: prices?.[id], timeoutSeconds, maxRetries: 1 });
}

async function probe(id: string, settings: Settings, env: Environment, signal: AbortSignal): Promise<Outcome> {
  try {
    const model = impatientModel(id, settings, env);
    if (settings.budgetUsd !== undefined && !(await model.hasPrice?.())) {
      const message = `The price of ${id} is unknown, so a budget in dollars cannot be kept. Give it under "prices" in your settings, or use --budget-tokens.`;
      return { ok: false, message, unusable: true };
    }
    const { ok, message } = await probeModel(model, signal, (event) => {
      // A local model may have to be downloaded first.
      if (event.type === 'progress') process.stderr.write(`${plainLine(event.message)}\n`);
    });
    return { ok, message: redactor([...secretValues(env), ...(model.secrets?.() ?? [])])(message) };
  } catch (error) {
    return { ok: false, message: messageOf(error), unusable: true };
  }
}

/** One tiny tool call to each distinct model. A model fails the set-up only if a role is left without one. */
export async function models(settings: Settings, signal: AbortSignal): Promise<Diagnosis[]> {
  const env = environmentWithKeys(settings);
  const roles = roleModels(settings, env);
  const ids = [...new Set(roles.flatMap(({ model, fallback }) => (fallback ? [model, fallback] : [model])))];
  const outcomes = new Map(
    await Promise.all(ids.map(async (id) => [id, await probe(id, settings, env, signal)] as const)),
  );
  return [...outcomes].map(([id, { ok, message, unusable }]) => {
    const users = roles.filter(({ model, fallback }) => model === id || fallback === id);
    const stranded = users.some(
      ({ model, fallback = model, active }) =>
        active && (unusable || !(outcomes.get(model)?.ok || outcomes.get(fallback)?.ok)),
    );
    const usedBy = users.map(({ role, model }) => (model === id ? role : `${role}'s fallback`)).join(', ');
    return { name: 'model', status: ok ? 'ok' : stranded ? 'fail' : 'warn', message: `${usedBy}: ${message}` };
  });
}
