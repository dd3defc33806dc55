import type { FileRules } from '../contracts/files.js';

export const CMAKE_SCRIPT = /(^|\/)CMakeLists\.txt$|\.cmake$/;
/** As a path, or as an argument in a CMake script. */
export const SOURCE_FILE = /\.(c|cc|cpp|cxx)"?$/;

export const files: FileRules = {
  sourceExtensions: ['c', 'h', 'cc', 'cpp', 'cxx', 'hh', 'hpp', 'hxx'],
  tests: [/(^|\/)(test[_-][^/]*|[^/]*[_.-](unit)?tests?|[^/]*Tests?|[^/]*_spec|tests?)\.(c|cc|cpp|cxx)$/],
  testsByFolder: /\.(c|cc|cpp|cxx)$/,
  // It names the source and the dependencies too, even in a test folder.
  isNeverTest: (path) => /(^|\/)CMakeLists\.txt$/.test(path),
  outputFolders: /^(CMakeFiles|cmake-build-[\w-]+)$/,
  outputFoldersIfIgnored: /^(build[_-][\w.-]+|Testing)$/,
  reports: [/\.(o|gcda|gcno)$/],
};
