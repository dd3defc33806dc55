import type { FileRules } from '../contracts/files.js';

/** Conventions that belong to no one language, and the languages that are known only by the names of their files. */
export const otherFiles: FileRules = {
  sourceExtensions: ['cs', 'swift', 'sh'],
  tests: [/_(spec|test)\.(exs|dart)$/, /(Tests?|Spec)\.(cs|swift)$/],
  runnerSettings: [/\.snap$/],
  cacheFiles: [/(^|\/)\.DS_Store$/, /\.signoff-tmp$/],
  outputFolders: /^(dist|build|out|target|coverage|test-results|\.cache)$/,
  outputFoldersIfIgnored: /^(lib|libs|bin|obj|_build|site|tmp|temp|logs)$/,
  reports: [
    /(^|\/)(coverage|cobertura|clover|junit|report|test-?(results?|report))[\w.-]*\.(xml|lcov)$/,
    /(^|\/)(coverage(-\w+)?\.json|lcov\.info)$/,
    /(^|\/)coverage-[\d-]+\.json$/,
    /\.(log|prof|profraw)$/,
  ],
};
