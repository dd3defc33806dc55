import fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { isWithin, lstat, realPath } from '@signoff/core/system';
import { scratchFolder } from '../files/scratch.js';
import type { Confinement, Mount } from './sandbox.js';

/** The folders that toolchains write to as they run. */
function cacheFolders(env: Record<string, string>): string[] {
  const home = (name: string): string => path.join(homedir(), name);
  const goPath = env.GOPATH?.split(path.delimiter)[0] ?? home('go');
  const named = [env.XDG_CACHE_HOME ?? home('.cache'), env.CARGO_HOME ?? home('.cargo'), goPath, env.GOMODCACHE];
  const others = [env.GOCACHE, env.UV_CACHE_DIR, ...['.npm', '.local/share/pnpm', '.m2', '.gradle'].map(home)];
  const real = [...new Set([...named, ...others].flatMap((folder) => (folder && realPath(folder)) || []))];
  return real.filter((folder) => !real.some((outer) => outer !== folder && isWithin(outer, folder)));
}

/** Sends each cache that commands could not write to a private folder instead. */
export function redirectedCaches(
  env: Record<string, string>,
  layer: string,
  overlaid: readonly string[] = [],
): Record<string, string> {
  const cache = env.XDG_CACHE_HOME ?? path.join(homedir(), '.cache');
  const usual = {
    GOCACHE: env.GOCACHE ?? cache,
    UV_CACHE_DIR: env.UV_CACHE_DIR ?? cache,
    PIP_CACHE_DIR: cache,
    PYLINTHOME: cache,
    npm_config_cache: path.join(homedir(), '.npm'),
  };
  const stuck = Object.entries(usual).filter(
    ([, at]) => !overlaid.some((folder) => isWithin(folder, realPath(at) ?? '')),
  );
  return Object.fromEntries(stuck.map(([name]) => [name, path.join(layer, name.toLowerCase())]));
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

  /** Bubblewrap's mounts for laying `layer` over the user's caches. */
  overlays(env: Record<string, string>, layer: string, lasting: boolean): Mount[] {
    const folders = cacheFolders(env).filter((folder) => !isWithin(folder, layer) && !holdsMounts(folder));
    return folders.map((folder) => {
      const name = encodeURIComponent(folder);
      const [upper, work] = [path.join(layer, name), path.join(layer, `${name}.work`)];
      const installed = path.join(this.#installed, name);
      const lower = upper !== installed && lstat(installed) ? [folder, installed] : [folder];
      const sources = lower.flatMap((source) => ['--overlay-src', source]);
      if (!lasting) return { at: folder, args: [...sources, '--tmp-overlay', folder] };
      for (const made of [upper, work]) fs.mkdirSync(made, { recursive: true });
      return { at: folder, args: [...sources, '--overlay', upper, work, folder] };
    });
  }
}

/** The kernel refuses an unprivileged overlay of a folder with a mount below it. */
export function holdsMounts(folder: string): boolean {
  return fs.readFileSync('/proc/self/mounts', 'utf8').includes(` ${folder.replaceAll(' ', '\\040')}/`);
}
