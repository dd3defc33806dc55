import type { TestParts } from '../contracts/test-parts.js';
import { gradleWithOldTestSettings } from './gradle-script.js';
import { pomWithOldTestSettings } from './pom.js';

export const testParts: TestParts = {
  settings: /(^|\/)(\.mvn\/(\w+\.config|extensions\.xml)|junit-platform\.properties|testng[\w-]*\.xml)$/,
  manifests: [
    { files: /(^|\/)pom\.xml$/, withOldTestSettings: pomWithOldTestSettings },
    { files: /\.gradle(\.kts)?$/, withOldTestSettings: gradleWithOldTestSettings },
  ],
  loadedAutomatically: /\/(META-INF\/services\/|junit-platform\.properties$)/,
};
