import fs from 'node:fs';
import path from 'node:path';
import { findProgram, isInside, lstat, runProgram } from '@signoff/core/system';
import { scratchHome, withScratch } from '../files/scratch.js';
import { CacheLayers, cacheFolders, holdsMounts, redirectedCaches } from './caches.js';
import { type CanOverlay, borrowedMounts, dependencyMounts, homeMounts } from './disposable.js';
import { bind, mountArguments } from './mounts.js';
import type { Sandbox } from './sandbox.js';

const ISOLATION = '--die-with-parent --new-session --cap-drop ALL --ro-bind / / --dev /dev --proc /proc';
const USUAL = `--unshare-all ${ISOLATION}`;
/** In a user namespace, root could not write to another user's files, as in a container with a mounted checkout. */
const FOR_OTHERS_FILES = `--unshare-pid --unshare-ipc --unshare-net --unshare-uts ${ISOLATION} --cap-add CAP_DAC_OVERRIDE --cap-add CAP_FOWNER`;

/** A shell reports a missing program with status 127, as it does with no sandbox. */
const THROUGH_SHELL = ['/bin/sh', '-c', 'exec "$@"', 'sh'];
const CACHES = '/var/tmp/signoff-caches';

/** What bubblewrap says when AppArmor takes the privileges of its user namespace away. */
const STOPPED_BY_APPARMOR = /RTM_NEWADDR|setting up uid map/;
const APPARMOR_STEPS = [
  'sudo apt install apparmor-profiles',
  'sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/',
  'sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict',
].join(' && ');

/** `persistent` overlays keep their writes in a folder. `temporary` ones, all that some file systems allow, drop them. */
type Support = { overlays: 'persistent' | 'temporary' | 'none' } | { problem: string };
const probed = new Map<string, Promise<Support>>();

/** The sandbox, or why there is none. */
export async function bubblewrap(store: string, root: string): Promise<Sandbox | string> {
  const program = findProgram('bwrap');
  if (!program) return 'bubblewrap is not installed (try `apt install bubblewrap`)';
  const isolation = process.getuid?.() === 0 && fs.statSync(root).uid !== 0 ? FOR_OTHERS_FILES : USUAL;
  const key = `${program} ${isolation}`;
  if (!probed.has(key)) probed.set(key, probe(program, isolation));
  const support = await probed.get(key)!;
  if ('problem' in support) return whyItCannotStart(support.problem);
  const layers = new CacheLayers(path.join(store, 'downloads'));
  const canOverlay = support.overlays === 'none' ? () => Promise.resolve(false) : overlayTest(program, isolation);

  return {
    name: 'bubblewrap',
    copies: support.overlays === 'persistent' ? 'overlaid' : 'bound',
    confine: (launch, confinement, run) =>
      layers.lend(confinement.purpose, async (layer) => {
        const overlaid: string[] = [];
        for (const folder of cacheFolders(launch.env)) {
          const isOutside = !isInside(folder, layer) && !isInside(confinement.root, folder);
          if (isOutside && (await canOverlay(folder))) overlaid.push(folder);
        }
        const redirected = path.join(layer, 'redirected');
        fs.mkdirSync(redirected, { recursive: true });
        const privateWrites = [
          ...(await homeMounts(confinement, canOverlay)),
          ...overlaid.map((folder) => layers.overlay(folder, layer, support.overlays === 'persistent')),
          bind(CACHES, redirected),
          ...(await dependencyMounts(confinement, canOverlay)),
          ...(await borrowedMounts(confinement, canOverlay)),
        ];
        const argv = [
          program,
          ...isolation.split(' '),
          ...(confinement.network ? ['--share-net'] : []),
          ...mountArguments(confinement, privateWrites),
          '--chdir',
          confinement.root,
          '--',
          ...THROUGH_SHELL,
          ...launch.argv,
        ];
        const caches = redirectedCaches(launch.env, CACHES, overlaid);
        return run({ argv, cwd: '/', env: { ...launch.env, ...caches, TMPDIR: '/tmp' }, contained: true });
      }),
  };
}

function whyItCannotStart(problem: string): string {
  if (!STOPPED_BY_APPARMOR.test(problem))
    return `bubblewrap cannot start here, as it needs user namespaces (${problem})`;
  return `bubblewrap cannot start here (${problem}). On Ubuntu 24.04 AppArmor stops it, until you run \`${APPARMOR_STEPS}\``;
}

/** Some file systems cannot lie under an overlay, so each is tried once. The probe has tried the scratch folder's. */
function overlayTest(program: string, isolation: string): CanOverlay {
  const byDevice = new Map([[lstat(scratchHome())?.dev, Promise.resolve(true)]]);
  return async (folder) => {
    const stats = lstat(folder);
    if (!stats?.isDirectory() || holdsMounts(folder)) return false;
    if (!byDevice.has(stats.dev)) {
      const args = [...isolation.split(' '), '--overlay-src', folder, '--tmp-overlay', folder, '/bin/sh', '-c', ':'];
      byDevice.set(
        stats.dev,
        runProgram(program, args).then(({ exitCode }) => exitCode === 0),
      );
    }
    return byDevice.get(stats.dev)!;
  };
}

function probe(program: string, isolation: string): Promise<Support> {
  return withScratch('probe', async (scratch): Promise<Support> => {
    const lower = path.join(scratch, 'lower');
    const upper = path.join(scratch, 'upper');
    const work = path.join(scratch, 'work');
    for (const folder of [lower, upper, work]) fs.mkdirSync(folder);
    const attempts = [
      ['persistent', ['--overlay-src', lower, '--overlay', upper, work, lower]],
      ['temporary', ['--overlay-src', lower, '--tmp-overlay', lower]],
      ['none', []],
    ] as const;
    let problem = '';
    for (const [overlays, args] of attempts) {
      const { exitCode, stderr } = await runProgram(program, [...isolation.split(' '), ...args, '/bin/sh', '-c', ':']);
      if (exitCode === 0) return { overlays };
      problem = stderr.split('\n')[0]!;
    }
    return { problem };
  });
}
