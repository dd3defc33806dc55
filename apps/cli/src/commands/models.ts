import { type ProviderListing, SetupError, listProviders } from '@signoff/core';
import { environmentWithKeys, loadSettings, mergeSettings, trustedSettings, type Settings } from '@signoff/runs';
import { type RoleModel, roleModels } from '../doctor/roles.js';
import { type JobFlags, configOf, settingsFromFlags } from '../flags.js';
import { EXIT } from '../process.js';
import { jsonLine, plain, plainLine } from '../view/plain.js';
import { Style, writeLines } from '../view/style.js';

/** The folder's own file can choose models but not providers, so a fault in it need not hide the list. */
async function settingsHere(flags: JobFlags): Promise<Settings> {
  const [config, given] = [configOf(flags), await settingsFromFlags(flags)];
  const trusted = mergeSettings(await trustedSettings(config), given);
  return loadSettings({ repo: process.cwd(), config, flags: given }).catch((error: Error) => {
    process.stderr.write(`signoff: ${plain(error.message)}\n`);
    return trusted;
  });
}

function withOwnPrices(provider: ProviderListing, { prices = {} }: Settings): ProviderListing {
  const [cheap, strong] = [provider.cheap, provider.strong].map(
    (model) => model && { ...model, price: prices[model.id] ?? model.price },
  );
  return { ...provider, cheap, strong };
}

const rate = (dollars: number): string => `$${dollars.toFixed(4).replace(/0{1,2}$/, '')}`;

function providerLines(provider: ProviderListing, style: Style): string[] {
  const { name, baseURL, urlVariable, keyVariable, keyRequired, keySet } = provider;
  const { bold, dim } = style.ink;
  const key = keySet
    ? style.tone('good', `${keyVariable} is set`)
    : keyRequired
      ? `${keyVariable} is not set`
      : 'needs no key';
  const address = baseURL
    ? keyRequired
      ? ''
      : `, at ${plainLine(baseURL)}`
    : `, and its address goes in ${urlVariable ?? 'baseURL'}`;
  const models = (['cheap', 'strong'] as const).flatMap((tier) => {
    if (!provider[tier]) return [];
    const { id, price } = provider[tier];
    const rates = price ? `${rate(price.input)} in, ${rate(price.output)} out` : 'price unknown';
    return [`  ${dim(tier.padEnd(6))}  ${plainLine(id).padEnd(44)}  ${rates}`];
  });
  return [...style.hang(`${bold(name.padEnd(10))}  `, key + address), ...models];
}

function roleLines(roles: readonly RoleModel[], { agent }: Settings, style: Style): string[] {
  const rows = roles.map(({ role, model, fallback, active }) => [
    `  ${role}`,
    plainLine(model + (fallback ? `, falling back to ${fallback}` : '')) +
      (active ? '' : style.ink.dim(' (when it is on)')),
  ]);
  if (agent !== undefined) rows.unshift(['  coder', plainLine(`the agent ${agent}`)]);
  return [style.ink.bold('A run here would use'), ...style.table(rows)];
}

export async function models(flags: JobFlags): Promise<number> {
  const style = new Style(process.stdout);
  const settings = await settingsHere(flags);
  const env = environmentWithKeys(settings);
  const providers = (await listProviders({ env, providers: settings.providers })).map((row) =>
    withOwnPrices(row, settings),
  );
  let roles: RoleModel[] = [];
  let problem: string | undefined;
  try {
    roles = roleModels(settings, env);
  } catch (error) {
    // Having no model yet is the usual reason to be here. A wrong role is wrong use.
    if (!(error instanceof SetupError) || settings.models || settings.fallbacks) throw error;
    problem = error.message;
  }
  if (flags.json) process.stdout.write(jsonLine({ providers, roles, problem }));
  else {
    writeLines(process.stdout, [
      ...providers.flatMap((provider) => providerLines(provider, style)),
      ...style
        .wrap(
          'Prices are in US dollars per million tokens. Any other model of a provider works too, and --model local:PATH_OR_HF_REPO runs one with llama-server.',
        )
        .map(style.ink.dim),
      '',
      ...(problem ? style.wrap(plain(problem)) : roleLines(roles, settings, style)),
    ]);
  }
  return EXIT.ok;
}
