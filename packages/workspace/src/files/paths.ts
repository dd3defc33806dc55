/** The folders that hold a relative path, outermost first: `a` and `a/b` for `a/b/c`. */
export function parentsOf(file: string): string[] {
  const names = file.split('/').slice(0, -1);
  return names.map((_, depth) => names.slice(0, depth + 1).join('/'));
}

/** The relative paths from `folder` to each folder above it, as far as `top`: `../`, `../../` and so on. */
export function stepsUp(folder: string, top: string): string[] {
  const depth = folder.slice(top.length).split('/').filter(Boolean).length;
  return Array.from({ length: depth }, (_, level) => '../'.repeat(level + 1));
}
