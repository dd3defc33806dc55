import type { ManifestVersions, TestParts } from '../contracts/test-parts.js';
import { withOldJsonKeys } from '../shared/old-settings.js';
import { namesGivenTo } from '../shared/quoted-names.js';
import { parseManifest } from './manifest.js';

const RUNNER_SECTIONS = ['jest', 'mocha', 'ava', 'tap', 'c8', 'nyc', 'config', 'wireit'];
const LOADING_SETTING = /setupFiles\w*|globalSetup|testEnvironment|testRunner|\brequire/;

export const testParts: TestParts = {
  settings: /(^|\/)(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|\.(c8|nyc)rc(\.\w+)?|vite\.config\.[cm]?[jt]s)$/,
  manifests: [{ files: /(^|\/)package\.json$/, withOldTestSettings }],
  interpreters: /^(node|tsx|ts-node|bun|deno|tape)$/,
  loadedAutomatically: /\.snap$|(^|\/)package\.json[^/]*$/,
  projectData: /(^|\/)(package(-lock)?\.json|[jt]sconfig.*|pnpm-.*)$/,

  modulesLoadedBy(settings) {
    // In a package.json, `require` is also a condition of `exports`.
    return namesGivenTo(LOADING_SETTING, settings.replace(/"require"\s*:\s*"[^"]*"/g, ''));
  },
  pathsOfModule(name) {
    const file = name.replace('<rootDir>/', '');
    return ['', '.js', '.cjs', '.mjs', '.ts'].map((extension) => file + extension);
  },
  importOfFolder: (name) => new RegExp(String.raw`(from|import|require\() ?['"]\.[./]*${name}/`),
  isSourceWithTests: (text) => text.includes('import.meta.vitest'),

  async isEntryPoint(file, readText) {
    const { main = 'index.js', bin, exports } = parseManifest(await readText('package.json'));
    const offered = JSON.stringify([main, bin, exports]);
    return offered.includes(`"${file}"`) || offered.includes(`"./${file}"`);
  },
};

function withOldTestSettings(versions: ManifestVersions): string {
  const scripts = ['test', ...versions.scripts].flatMap((script) => [script, `pre${script}`, `post${script}`]);
  const keys = [...RUNNER_SECTIONS.map((section) => [section]), ...scripts.map((script) => ['scripts', script])];
  return withOldJsonKeys(versions, keys);
}
