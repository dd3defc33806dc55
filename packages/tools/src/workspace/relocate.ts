import fs from 'node:fs';
import path from 'node:path';
import { entriesOf, isWithin, lstat, realPath } from '../files/disk.js';
import type { Tracker } from '../snapshots/tracker.js';

/** Has Python import from the copy whatever an editable install or a .pth file would take from the original. */
const SITE_CUSTOMIZE = `
import importlib.machinery, importlib.util, json, os, sys

HERE = os.path.dirname(os.path.abspath(__file__))
with open(os.path.join(HERE, "places.json"), encoding="utf-8") as places:
    ROOT, COPY, INSTALLED = json.load(places)


def moved(place):
    real = os.path.realpath(place) + os.sep
    if not place or not real.startswith(ROOT + os.sep) or any(real.startswith(kept + os.sep) for kept in INSTALLED):
        return place
    return COPY + real[len(ROOT) : -1]


class Relocated:
    def __init__(self, finder):
        self.finder = finder

    def __getattr__(self, name):
        return getattr(self.finder, name)

    def find_spec(self, name, path=None, target=None):
        spec = self.finder.find_spec(name, path, target)
        if spec is None or not spec.has_location or moved(spec.origin) == spec.origin:
            return spec
        origin = moved(spec.origin)
        return importlib.util.spec_from_file_location(name, origin) if os.path.exists(origin) else None


sys.path[:] = [moved(place) for place in sys.path if os.path.abspath(place) != HERE]
sys.meta_path[:] = [
    Relocated(finder) if "editable" in getattr(finder, "__module__", "").lower() else finder for finder in sys.meta_path
]
shadowed = importlib.machinery.PathFinder.find_spec("sitecustomize")
if shadowed is not None and shadowed.loader is not None:
    shadowed.loader.exec_module(importlib.util.module_from_spec(shadowed))
`;

/**
 * Makes a copy work at a path of its own, for when no sandbox can show it at the workspace's. `top` stands for the top
 * of the repository. Installed packages are linked to; links that lead to the workspace's own code lead to the copy's.
 */
export function relocate({ root, repository, layout }: Tracker, top: string, copy: string, hooks: string): void {
  const realTop = repository?.top ?? root;
  const installed = layout.dependencies.flatMap((folder) => realPath(path.join(root, folder)) ?? []);
  const moved = (real: string): string => {
    const isOurs = isWithin(root, real) && !installed.some((folder) => isWithin(folder, real));
    return isOurs ? copy + real.slice(root.length) : real;
  };
  const link = (source: string, target: string): void => {
    if (lstat(target) || !lstat(path.dirname(target))?.isDirectory()) return;
    fs.symlinkSync(moved(realPath(source) ?? source), target);
  };
  const mirror = (source: string, target: string): void => {
    if (lstat(target) || !lstat(path.dirname(target))?.isDirectory()) return;
    fs.mkdirSync(target);
    for (const { name } of entriesOf(source)) {
      const [from, to] = [path.join(source, name), path.join(target, name)];
      if (name.startsWith('@') || name === '.bin') mirror(from, to);
      // pnpm's launchers find their packages relative to themselves.
      else if (path.basename(source) === '.bin' && lstat(from)?.isFile()) fs.copyFileSync(from, to);
      else if (!/^\.(cache|vite|vite-temp|tmp)$/.test(name)) link(from, to);
    }
  };
  const bring = (source: string, target: string): void =>
    path.basename(source) === 'node_modules' ? mirror(source, target) : linkAsItIs(source, target);

  for (const folder of layout.dependencies) bring(path.join(root, folder), path.join(copy, folder));
  // A build writes to these, so a link would let it reach the user's own.
  const data = layout.unwatched.filter((folder) => !/(^|\/)(target|dist|build|out|lib|coverage|\.\w+)$/.test(folder));
  for (const folder of data) linkAsItIs(path.join(root, folder), path.join(copy, folder));
  for (const folder of layout.unwatched.filter((name) => /(^|\/)(dist|build|out|lib)$/.test(name))) {
    fs.cpSync(path.join(root, folder), path.join(copy, folder), {
      recursive: true,
      force: false,
      verbatimSymlinks: true,
    });
  }
  for (const file of layout.files) {
    const target = path.join(copy, file);
    if (!lstat(target)?.isSymbolicLink()) continue;
    const original = path.resolve(root, path.dirname(file), fs.readlinkSync(target));
    fs.unlinkSync(target);
    const isRelative = isWithin(root, original) && !path.isAbsolute(fs.readlinkSync(path.join(root, file)));
    fs.symlinkSync(isRelative ? path.relative(path.dirname(target), moved(original)) : moved(original), target);
  }
  for (let folder = root; folder !== realTop && isWithin(realTop, folder);) {
    folder = path.dirname(folder);
    const here = top + folder.slice(realTop.length);
    for (const { name } of entriesOf(folder))
      if (name !== '.git') bring(path.join(folder, name), path.join(here, name));
  }
  fs.mkdirSync(hooks);
  fs.writeFileSync(path.join(hooks, 'sitecustomize.py'), SITE_CUSTOMIZE);
  fs.writeFileSync(path.join(hooks, 'places.json'), JSON.stringify([root, copy, installed]));
}

function linkAsItIs(source: string, target: string): void {
  if (!lstat(target) && lstat(path.dirname(target))?.isDirectory()) fs.symlinkSync(source, target);
}
