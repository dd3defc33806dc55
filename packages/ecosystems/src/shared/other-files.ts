import type { FileRules } from '../contracts/files.js';

/** Conventions that belong to no one language, and the languages that are known only by the names of their files. */
export const otherFiles: FileRules = {
  sourceExtensions: ['rb', 'java', 'kt', 'cs', 'php', 'swift', 'c', 'h', 'cc', 'cpp', 'sh'],
  tests: [/_(spec|test)\.(rb|exs|dart|c|cc|cpp)$/, /(Tests?|Spec)\.(java|kt|scala|cs|php|swift)$/],
  runnerSettings: [/\.snap$/],
  cacheFolders: ['.gradle'],
  cacheFiles: [/(^|\/)\.DS_Store$/, /\.signoff-tmp$/],
  outputFolders: /^(dist|build|out|target|coverage|test-results|\.cache)$/,
  outputFoldersIfIgnored: /^(lib|libs|bin|obj|_build|site|tmp|temp|logs)$/,
  reports: [
    /(^|\/)(coverage|cobertura|clover|junit|report|test-?(results?|report))[\w.-]*\.(xml|lcov)$/,
    /(^|\/)(coverage(-\w+)?\.json|lcov\.info)$/,
    /(^|\/)coverage\/(.*\.(html|css|png)|\.?tmp\/coverage-[\d-]+\.json)$/,
    /\.(log|prof|o|gcda|gcno|profraw|class)$/,
  ],
};
