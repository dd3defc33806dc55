import { priceSchema, providerRowSchema } from '@signoff/core';
import { mcpServerSchema } from '@signoff/tools';
import * as z from 'zod';

const text = z.string().trim().min(1);
const name = z.string().regex(/^[\w-]{1,64}$/, 'use 1 to 64 letters, digits, "_" or "-"');
const count = z.int().min(1);
const seconds = z.number().positive().max(86_400);
const share = z.number().min(0).max(1);
const texts = z.union([text, z.array(text)]).transform((value) => [value].flat());

const baseUrl = z
  .url({ protocol: /^https?$/, error: 'expected a URL such as http://localhost:8080/v1' })
  .refine((url) => !/^\w+:\/\/[^/]*@/.test(url), 'put the key in SIGNOFF_API_KEY, not in the URL');

/** Every setting. A flag has the same name in kebab case. */
export const settingsSchema = z
  .strictObject({
    $schema: z.string(),
    model: text.describe('The model of every role that "models" does not name, as provider:model.'),
    models: z.record(name, text).describe('A model for supervisor, coder, reviewer, security or an extra reviewer.'),
    fallbacks: z.record(name, text).describe('By role, the model that takes over when the first one fails.'),
    maxRounds: count.max(1000).describe('Turns in a run.'),
    maxSteps: count.max(10_000).describe('Model calls in a turn.'),
    budgetTokens: count.describe('Input and output tokens in a run.'),
    budgetUsd: z.number().positive().describe('Dollars in a run.'),
    modelTimeout: seconds.describe('The longest silence from a model, in seconds.'),
    test: z.union([text, z.literal(false)]).describe('The test command, or false to go without tests.'),
    testTimeout: seconds.describe('The longest that the tests may take, in seconds.'),
    testReport: text.describe('A glob for the JUnit files that the test command writes.'),
    build: text.describe('A command to run before the tests.'),
    allowFailing: z.boolean().describe('Tolerate tests that failed at the start.'),
    allowTestChanges: texts.describe('Globs of existing test files or test ids that may change.'),
    checks: z
      .object({ lint: z.boolean().optional(), security: z.boolean().optional() })
      .catchall(text)
      .describe('"lint" and "security" turn those checks on. Any other name gives a command that must exit with 0.'),
    review: z.boolean().describe('False drops the reviewer.'),
    security: z.boolean().describe('Adds the Security Agent.'),
    reviewers: z
      .record(name, z.strictObject({ instructions: text, model: text.optional() }))
      .describe('Extra reviewers, by name.'),
    threshold: share.describe("build's pass mark."),
    minKilled: share.describe('The share of mutants that the tests from gen-tests must catch.'),
    baseUrl: baseUrl.describe("A Chat Completions server. Not in a repository's own file."),
    providers: z.record(name, providerRowSchema).describe("More providers. Not in a repository's own file."),
    prices: z
      .record(text, priceSchema)
      .describe("Dollars per million tokens, by model id. Not in a repository's own file."),
    mcpServers: z
      .record(name, mcpServerSchema)
      .describe("Servers whose tools agents get. Not in a repository's own file."),
    passEnv: texts.describe("Environment variables that commands get. Not in a repository's own file."),
    sandbox: z.enum(['auto', 'required', 'off']).describe('A repository\'s own file may only say "required".'),
    allowNetwork: z.boolean().describe("Lets commands use the network. Not in a repository's own file."),
    allowInstall: z.boolean().describe("Lets the coder install dependencies. Not in a repository's own file."),
    yes: z.boolean().describe("Never ask. It never approves a test change. Not in a repository's own file."),
  })
  .partial();

export type Settings = z.output<typeof settingsSchema>;

const BY_NAME = ['models', 'fallbacks', 'checks', 'reviewers', 'providers', 'prices', 'mcpServers'] as const;

/** Later layers win. Tables merge by name, but a later model for all roles replaces earlier ones for single roles. */
export function mergeSettings(...layers: Settings[]): Settings {
  return layers.reduce((merged, layer) => {
    const earlier = layer.model ? { ...merged, models: undefined } : merged;
    const given = Object.entries(layer).filter(([, value]) => value !== undefined);
    const tables = BY_NAME.filter((key) => layer[key]).map((key) => [key, { ...earlier[key], ...layer[key] }] as const);
    return { ...earlier, ...Object.fromEntries([...given, ...tables]) };
  }, {});
}
