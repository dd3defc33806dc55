import path from 'node:path';
import { z } from 'zod';
import { simpleCommands } from '@signoff/core/system';
import type { Tree } from './tree.js';

const manifest = z.looseObject({
  name: z.string().optional().catch(undefined),
  packageManager: z.string().optional().catch(undefined),
  scripts: z.record(z.string(), z.string()).catch({}),
});
export type Manifest = z.infer<typeof manifest>;

/** A package.json that does not parse reads as an empty one: the package manager will say what is wrong with it. */
export function parseManifest(text: string): Manifest {
  try {
    return manifest.parse(JSON.parse(text.replace(/^\ufeff/, '')));
  } catch {
    return { scripts: {} };
  }
}

/** The package.json files of a workspace's members, or none in a single package. */
export async function members(tree: Tree): Promise<string[]> {
  if (!tree.has('pnpm-workspace.yaml') && !parseManifest(await tree.text('package.json')).workspaces) return [];
  return tree.files.filter((file) => file.endsWith('/package.json') && !/(^|\/)(\w*fixtures?\w*|tests?)\//.test(file));
}

export const BUILD_SCRIPT = /^(pre|post)?(build|compile|bundle|prepare|generate|codegen)\b/;
const STARTS_SCRIPTS = /^(npm|pnpm|yarn|bun|run-[sp]|npm-run-all2?|concurrently|turbo|lerna|nx|nr|--run)$/;
const REACHES_MEMBERS = /^(-r|-F|-ws?|--recursive|--filter.*|--workspaces?(=.*)?|workspaces?|turbo|lerna|nx)$/;

/** One simple command that the test command leads to. */
export interface Step {
  words: string[];
  /** The folder that it runs in. */
  folder: string;
  /** The package script that it is part of. */
  script?: string;
  /** Whether it is there to build the source rather than to test it. */
  builds: boolean;
}

/** Follows `command` through package scripts, their hooks and a workspace's members. */
export async function stepsOf(command: string, tree: Tree): Promise<Step[]> {
  const steps: Step[] = [];
  const seen = new Set<string>();
  const follow = async (line: string, from: Omit<Step, 'words'>): Promise<void> => {
    for (const words of simpleCommands(line)) {
      steps.push({ ...from, words });
      const starter = words.findIndex((word) => STARTS_SCRIPTS.test(word));
      if (starter < 0) continue;
      const names = words
        .slice(starter + 1)
        .flatMap((word) => word.replace(/^npm:/, '').replace(/^t$/, 'test').split(' '));
      const reaches = words.some((word) => REACHES_MEMBERS.test(word));
      for (const file of reaches ? await members(tree) : [path.posix.join(from.folder, 'package.json')]) {
        for (const [script, body] of Object.entries(parseManifest(await tree.text(file)).scripts)) {
          if (seen.has(`${file} ${script}`) || !names.some((name) => starts(name, script))) continue;
          seen.add(`${file} ${script}`);
          await follow(body, {
            folder: path.posix.dirname(file),
            script,
            builds: from.builds || BUILD_SCRIPT.test(script),
          });
        }
      }
    }
  };
  await follow(command, { folder: '.', builds: false });
  return steps;
}

function starts(name: string, script: string): boolean {
  if (/^[\w:-]+\*+$/.test(name)) return script.startsWith(name.replace(/\*+$/, ''));
  return script === name || script === `pre${name}` || script === `post${name}`;
}
