import type { TestParts } from '../contracts/test-parts.js';
import { cmakeWithOldTestSettings } from './cmake-script.js';
import { CMAKE_SCRIPT } from './files.js';
import { filesOfTests } from './test-programs.js';

export const testParts: TestParts = {
  settings: /(^|\/)(CTestCustom\.cmake(\.in)?|CMake(User)?Presets\.json)$/,
  manifests: [
    {
      files: new RegExp(`(?:${CMAKE_SCRIPT.source})(?<!CTestCustom\\.cmake)`),
      withOldTestSettings: cmakeWithOldTestSettings,
    },
  ],
  filesOfTests,
};
