import { priceSchema, providerRowSchema } from '@signoff/core';
import { ROLES } from '@signoff/teams';
import { mcpServerSchema } from '@signoff/tools';
import * as z from 'zod';
import { fromFallbackFlags, fromModelFlags, reviewersUnlessLocal, rolesUnlessLocal, unlessLocal } from './model-ids.js';
import { count, name, only, seconds, setting, share, text, texts } from './setting.js';

/**
 * Every setting. The flags, signoff.schema.json and the keys of a batch line follow from this.
 * Add one anywhere, but do not reorder: a batch stores a hash of each line's settings, in this order.
 */
export const SETTINGS = {
  model: setting({
    schema: text,
    description: 'the model of every role that "models" does not name, as provider:model',
    group: 'Models',
    flags: [
      {
        usage: '--model <[role=]id>',
        description: `provider:model, for all roles or for one of ${ROLES.join(', ')}`,
        repeatable: true,
        gives: fromModelFlags,
      },
    ],
    safe: unlessLocal,
  }),
  models: setting({
    schema: z.record(name, text),
    description: `a model for ${ROLES.join(', ')} or an extra reviewer`,
    group: 'Models',
    safe: rolesUnlessLocal,
    mergesByName: true,
  }),
  fallbacks: setting({
    schema: z.record(name, text),
    description: 'by role, the model that takes over when the first one fails',
    group: 'Models',
    flags: [{ usage: '--fallback <role=id>', repeatable: true, gives: fromFallbackFlags }],
    safe: rolesUnlessLocal,
    mergesByName: true,
  }),
  maxRounds: setting({
    schema: count.max(1000),
    description: 'turns in a run',
    group: 'Limits',
    flags: [{ usage: '--max-rounds <n>' }],
    safe: true,
  }),
  maxSteps: setting({
    schema: count.max(10_000),
    description: 'model calls in a turn (default: 50)',
    group: 'Limits',
    flags: [{ usage: '--max-steps <n>' }],
    safe: true,
  }),
  budgetTokens: setting({
    schema: count,
    description: 'stop once this many input and output tokens are used',
    group: 'Limits',
    flags: [{ usage: '--budget-tokens <n>' }],
    safe: true,
  }),
  budgetUsd: setting({
    schema: z.number().positive(),
    description: 'stop once this many dollars are spent',
    group: 'Limits',
    flags: [{ usage: '--budget-usd <dollars>' }],
    safe: true,
  }),
  modelTimeout: setting({
    schema: seconds,
    description: 'the longest silence from a model, in seconds',
    group: 'Models',
    flags: [{ usage: '--model-timeout <seconds>' }],
    safe: true,
  }),
  test: setting({
    schema: z.union([text, z.literal(false)]),
    description: 'the test command, or false to go without tests',
    group: 'Evidence',
    flags: [
      { usage: '--test <command>', description: 'the test command (default: detected)' },
      { usage: '--no-tests', description: 'go without tests', conflicts: 'test' },
    ],
    safe: true,
  }),
  testTimeout: setting({
    schema: seconds,
    description: 'the longest that the tests may take, in seconds',
    group: 'Evidence',
    flags: [{ usage: '--test-timeout <seconds>' }],
    safe: true,
  }),
  testReport: setting({
    schema: text,
    description: 'a glob for the JUnit files that the test command writes',
    group: 'Evidence',
    flags: [{ usage: '--test-report <glob>' }],
    safe: true,
  }),
  build: setting({
    schema: text,
    description: 'a command to run before the tests',
    group: 'Evidence',
    flags: [{ usage: '--build <command>' }],
    safe: true,
  }),
  allowFailing: setting({
    schema: z.boolean(),
    description: 'tolerate tests that failed at the start',
    group: 'Evidence',
    flags: [{ usage: '--allow-failing' }],
    safe: true,
  }),
  allowTestChanges: setting({
    schema: texts,
    description: 'let the existing test files or test ids that match change',
    group: 'Evidence',
    flags: [{ usage: '--allow-test-changes <glob>', repeatable: true }],
    safe: true,
    addsOnResume: true,
  }),
  allowSuspicious: setting({
    schema: texts,
    description: 'accept source in the files that match, though it looks as if it games the tests',
    group: 'Evidence',
    flags: [{ usage: '--allow-suspicious <glob>', repeatable: true }],
    safe: true,
    addsOnResume: true,
  }),
  checks: setting({
    schema: z.object({ lint: z.boolean().optional(), security: z.boolean().optional() }).catchall(text),
    description: '"lint" and "security" turn those checks on; any other name gives a command that must exit with 0',
    group: 'Evidence',
    flags: [
      { usage: '--lint', description: 'lint the changed source', gives: () => ({ checks: { lint: true } }) },
      {
        usage: '--scan',
        description: 'scan the changed source for security faults',
        gives: () => ({ checks: { security: true } }),
      },
    ],
    safe: true,
    mergesByName: true,
  }),
  review: setting({
    schema: z.boolean(),
    description: 'false drops the reviewer',
    group: 'Evidence',
    flags: [{ usage: '--no-review', description: 'drop the reviewer' }],
    safe: true,
  }),
  security: setting({
    schema: z.boolean(),
    description: 'add the Security Agent',
    group: 'Evidence',
    flags: [{ usage: '--security' }],
    safe: true,
  }),
  reviewers: setting({
    schema: z.record(name, z.strictObject({ instructions: text, model: text.optional() })),
    description: 'extra reviewers, by name',
    group: 'Evidence',
    safe: reviewersUnlessLocal,
    mergesByName: true,
  }),
  threshold: setting({
    schema: share,
    description: 'the pass mark of build, 0 to 1 (default: 0.85)',
    group: 'Evidence',
    flags: [{ usage: '--threshold <share>' }],
    safe: true,
  }),
  minCovered: setting({
    schema: share,
    description: 'the share of the changed lines that the tests must run, 0 to 1',
    group: 'Evidence',
    flags: [{ usage: '--min-covered <share>' }],
    safe: true,
  }),
  mutate: setting({
    schema: z.boolean(),
    description: 'plant bugs in the changed lines, and list those that no test catches',
    group: 'Evidence',
    flags: [{ usage: '--mutate' }],
    safe: true,
  }),
  minKilled: setting({
    schema: share,
    description: 'the share of planted bugs that the tests must catch, 0 to 1: with --mutate, or in gen-tests (0.7)',
    group: 'Evidence',
    flags: [{ usage: '--min-killed <share>' }],
    safe: true,
  }),
  baseUrl: setting({
    schema: z
      .url({ protocol: /^https?$/, error: 'expected a URL such as http://localhost:8080/v1' })
      .refine((url) => !/^\w+:\/\/[^/]*@/.test(url), 'put the key in SIGNOFF_API_KEY, not in the URL'),
    description: 'an OpenAI-compatible server; its key, if any, is SIGNOFF_API_KEY',
    group: 'Models',
    flags: [{ usage: '--base-url <url>' }],
  }),
  providers: setting({
    schema: z.record(name, providerRowSchema),
    description: 'more providers',
    group: 'Models',
    mergesByName: true,
    secret: true,
  }),
  prices: setting({
    schema: z.record(text, priceSchema),
    description: 'dollars per million tokens, by model id',
    group: 'Models',
    mergesByName: true,
  }),
  mcpServers: setting({
    schema: z.record(name, mcpServerSchema),
    description: 'servers whose tools agents get',
    group: 'Safety',
    mergesByName: true,
    secret: true,
  }),
  passEnv: setting({
    schema: texts,
    description: 'give commands the environment variable of this name',
    group: 'Safety',
    flags: [{ usage: '--pass-env <name>', repeatable: true }],
  }),
  writable: setting({
    schema: texts,
    description: 'let commands write to this file or folder',
    group: 'Safety',
    flags: [{ usage: '--writable <path>', repeatable: true }],
    addsOnResume: true,
  }),
  isolate: setting({
    schema: z.boolean(),
    description: 'work in a private copy, and leave the folder alone until `signoff apply`',
    group: 'Safety',
    flags: [{ usage: '--isolate' }],
    safe: only(true),
  }),
  sandbox: setting({
    schema: z.enum(['auto', 'required', 'off']),
    description: 'isolation of commands (default: auto)',
    group: 'Safety',
    flags: [{ usage: '--sandbox <mode>' }],
    safe: only('required'),
  }),
  allowNetwork: setting({
    schema: z.boolean(),
    description: 'let commands use the network',
    group: 'Safety',
    flags: [{ usage: '--allow-network' }],
    safe: only(false),
  }),
  allowInstall: setting({
    schema: z.boolean(),
    description: 'let the coder install dependencies',
    group: 'Safety',
    flags: [{ usage: '--allow-install' }],
    safe: only(false),
  }),
  yes: setting({
    schema: z.boolean(),
    description: 'never ask; this never approves a test change',
    group: 'Safety',
    flags: [{ usage: '-y, --yes' }],
    safe: only(false),
  }),
};
