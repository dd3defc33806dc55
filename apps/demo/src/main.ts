import { cp, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type JobFlags, addSettingFlags, plain, present, runAndExit, settingsFromFlags } from '@signoff/cli';
import { type Model, defaultModels } from '@signoff/core';
import { environmentWithKeys, mergeSettings, modelOf, trustedSettings } from '@signoff/runs';
import { codingJob } from '@signoff/teams';
import { openWorkspace } from '@signoff/workspace';
import { Command } from 'commander';
import { scriptedModels } from './script.js';

const TASK = 'Guard divide() against zero and update the tests';
const SCRIPTED = `The model's replies in this demo are SCRIPTED. The tools, the tests and the gates are real.
To see a real model at work, set a key such as OPENAI_API_KEY, or run: npm run demo -- --model PROVIDER:MODEL`;

async function configuredModels(flags: JobFlags): Promise<Record<string, Model> | undefined> {
  const settings = mergeSettings(await trustedSettings(), await settingsFromFlags(flags));
  const env = environmentWithKeys(settings);
  const { model, models, baseUrl, providers } = settings;
  if (!(model ?? models ?? baseUrl ?? defaultModels({ env, providers }))) return undefined;
  return Object.fromEntries(['supervisor', 'coder', 'reviewer'].map((role) => [role, modelOf(role, settings, env)]));
}

await runAndExit(async () => {
  const command = new Command('npm run demo --').option('--scripted', 'use scripted replies even if a model is set up');
  const flags = addSettingFlags(command, 'Models').exitOverride().parse().opts<JobFlags>();
  const real = flags.scripted ? undefined : await configuredModels(flags);
  const folder = await mkdtemp(path.join(tmpdir(), 'signoff-demo-'));
  // This file runs as dist/demo.js.
  await cp(new URL('../apps/demo/sample', import.meta.url), folder, { recursive: true });
  console.error(
    `${real ? `The coder is ${real.coder?.id}.` : SCRIPTED}\nWorking on a copy of the sample in ${folder}\n`,
  );

  const workspace = await openWorkspace(folder);
  const start = await workspace.snapshot();
  const code = await present(real && 'run', {}, ({ ask, ...options }) => {
    for (const message of workspace.warnings) options.onEvent?.({ type: 'warning', message });
    return codingJob(workspace, TASK, real ? { models: real, ask } : { models: scriptedModels() }).run(options);
  });
  console.log(`\n${plain(await workspace.diff(start, await workspace.snapshot()))}`);
  return code;
});
