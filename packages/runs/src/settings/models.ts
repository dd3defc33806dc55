import { type Model, SetupError, createModel, defaultModels, keysFromDotEnv } from '@signoff/core';
import { ROLES, chosenModel } from '@signoff/teams';
import type { Settings } from './schema.js';

export type Environment = Record<string, string | undefined>;

const NO_MODEL = `No model is set up. Do one of these:
  - set a provider's key, such as OPENAI_API_KEY, ANTHROPIC_API_KEY or DEEPSEEK_API_KEY (\`signoff models\` lists all)
  - pass --model PROVIDER:MODEL, such as --model ollama:qwen3
  - pass --base-url URL --model NAME for any OpenAI-compatible server`;

/** The process's environment, with provider keys from a `.env` in the current folder where it has none. */
export function environmentWithKeys({ providers }: Settings): Environment {
  const set = Object.entries(process.env).filter(([, value]) => value);
  return { ...keysFromDotEnv(process.cwd(), providers), ...Object.fromEntries(set) };
}

export function checkRoles({ models, fallbacks, efforts, reviewers }: Settings): void {
  const roles = [...ROLES, ...Object.keys({ ...reviewers })];
  const unknown = Object.keys({ ...models, ...fallbacks, ...efforts }).find((role) => !roles.includes(role));
  if (unknown)
    throw new SetupError(
      `There is no role "${unknown}" to give a model or an effort to. The roles: ${roles.join(', ')}.`,
    );
}

/** The model that the user chose for a role, else the provider's default, else that of a colleague. */
function findModelId(role: string, settings: Settings, env: Environment): string | undefined {
  const { models = {}, baseUrl, providers } = settings;
  const chosen = chosenModel(role, settings);
  if (chosen) return chosen;
  const defaults = baseUrl ? undefined : defaultModels({ env, providers });
  return (role === 'supervisor' ? defaults?.cheap : defaults?.strong) ?? models.coder ?? Object.values(models)[0];
}

export function hasNoModel(settings: Settings, env: Environment): boolean {
  return findModelId('reviewer', settings, env) === undefined;
}

export function modelIdFor(role: string, settings: Settings, env: Environment): string {
  const id = findModelId(role, settings, env);
  if (id) return id;
  if (settings.baseUrl)
    throw new SetupError('--base-url needs the name of a model that the server has. Add --model NAME.');
  const canGoWithout = settings.agent !== undefined && settings.review !== false;
  throw new SetupError(canGoWithout ? `${NO_MODEL}\n  - pass --no-review: the agent itself needs no model` : NO_MODEL);
}

export function modelOf(role: string, settings: Settings, env: Environment): Model {
  const { baseUrl, providers, prices, modelTimeout, fallbacks } = settings;
  const server = baseUrl ? { baseURL: baseUrl, apiKey: env.SIGNOFF_API_KEY } : {};
  const effort = settings.efforts?.[role] ?? settings.effort;
  const make = (id: string, fallback?: Model): Model =>
    createModel({ id, ...server, env, providers, price: prices?.[id], timeoutSeconds: modelTimeout, effort, fallback });
  const fallback = fallbacks?.[role];
  return make(modelIdFor(role, settings, env), fallback ? make(fallback) : undefined);
}
