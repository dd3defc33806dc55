import fs from 'node:fs';
import path from 'node:path';
import { isInside, lstat, realPath } from '@signoff/core/system';
import { toolCaches } from '@signoff/ecosystems';
import { scratchFolder } from '../files/scratch.js';
import type { Confinement, Mount } from './sandbox.js';

/** The caches that should last from one command to the next, such as a compiler's. None lies in another. */
export function cacheFolders(env: Record<string, string>): string[] {
  const real = [...new Set(toolCaches(env).flatMap(({ folder }) => realPath(folder) ?? []))];
  return real.filter((folder) => !real.some((outer) => outer !== folder && isInside(outer, folder)));
}

/** Variables that send each cache that commands could not write to a folder in `layer` instead. */
export function redirectedCaches(
  env: Record<string, string>,
  layer: string,
  overlaid: readonly string[] = [],
): Record<string, string> {
  const redirected: Record<string, string> = {};
  for (const { folder, variable } of toolCaches(env)) {
    const isWritable = overlaid.some((outer) => isInside(outer, realPath(folder) ?? ''));
    if (variable && !isWritable) redirected[variable] = path.join(layer, variable.toLowerCase());
  }
  return redirected;
}

/** Where writes to caches go. A layer serves one command at a time, and is reused so that builds stay warm. */
export class CacheLayers {
  readonly #installed: string;
  readonly #idle = { command: [] as string[], check: [] as string[] };

  /** What an install downloads goes to `installed`, and every later command sees it. */
  constructor(installed: string) {
    this.#installed = installed;
  }

  async lend<T>(purpose: Confinement['purpose'], use: (layer: string) => Promise<T>): Promise<T> {
    if (purpose === 'install') {
      fs.mkdirSync(this.#installed, { recursive: true });
      return use(this.#installed);
    }
    const layer = this.#idle[purpose].pop() ?? scratchFolder('caches');
    try {
      return await use(layer);
    } finally {
      this.#idle[purpose].push(layer);
    }
  }

  /** Bubblewrap's mount for laying `layer` over one of the user's caches. */
  overlay(folder: string, layer: string, persistent: boolean): Mount {
    const name = encodeURIComponent(folder);
    const upper = path.join(layer, name);
    const work = `${upper}.work`;
    const installed = path.join(this.#installed, name);
    const lower = upper !== installed && lstat(installed) ? [folder, installed] : [folder];
    const sources = lower.flatMap((source) => ['--overlay-src', source]);
    if (!persistent) return { at: folder, args: [...sources, '--tmp-overlay', folder] };
    for (const made of [upper, work]) fs.mkdirSync(made, { recursive: true });
    return { at: folder, args: [...sources, '--overlay', upper, work, folder] };
  }
}

/** The kernel refuses an unprivileged overlay of a folder with a mount below it. */
export function holdsMounts(folder: string): boolean {
  return fs.readFileSync('/proc/self/mounts', 'utf8').includes(` ${folder.replaceAll(' ', '\\040')}/`);
}
