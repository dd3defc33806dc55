import type { ManifestVersions, TestParts } from '../contracts/test-parts.js';
import { withOldJsonKeys } from '../shared/old-settings.js';
import { PHPUNIT_SETTINGS } from './files.js';

export const testParts: TestParts = {
  manifests: [{ files: /(^|\/)composer\.json$/, withOldTestSettings }],
  interpreters: /^php[\d.]*$/,
  loadedAutomatically: PHPUNIT_SETTINGS,
  projectData: /(^|\/)composer\.(json|lock)$/,
  modulesLoadedBy: (settings) => [...settings.matchAll(/\sbootstrap="([^"]+)"/g)].map(([, file = '']) => file),
};

function withOldTestSettings(versions: ManifestVersions): string {
  const scripts = ['test', ...versions.scripts].map((script) => ['scripts', script]);
  return withOldJsonKeys(versions, scripts);
}
