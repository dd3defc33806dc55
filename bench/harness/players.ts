import type { Tally } from '../server/playback.js';
import type { ScriptName } from '../server/scripts.js';
import type { ContestantApi } from './contestant-process.js';
import type { Contestant } from './contestants.js';
import type { Fixtures } from './fixtures.js';

export interface Player {
  /** Plays a script, has the server confirm that it was carried out, and gives the figures for one run. */
  play(script: ScriptName, runs?: number): Promise<Tally & { cpu: number }>;
  stop(): void;
}

/** Starts a contestant's process, and builds its team there. */
export async function startPlayer(
  fixtures: Fixtures,
  server: Awaited<ReturnType<Fixtures['server']>>,
  { program }: Contestant,
  modelFree = false,
): Promise<Player> {
  const child = fixtures.start<ContestantApi>(program);
  await child.call('build', { url: server.url, modelFree });
  return {
    async play(script, runs = 1) {
      const cpu = await child.call('play', { script, runs });
      return { ...(await server.call('audit', runs)).runs[0]!, cpu };
    },
    stop: () => child.stop(),
  };
}
