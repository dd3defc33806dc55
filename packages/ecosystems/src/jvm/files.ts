import type { FileRules } from '../contracts/files.js';

const MAIN_SOURCE = /(^|\/)src\/(main|\w+Main)\/(java|kotlin|scala|groovy|resources)\//;
const BUILD_FILE = /(^|\/)pom\.xml$|\.gradle(\.kts)?$/;

export const files: FileRules = {
  sourceExtensions: ['java', 'kt', 'scala', 'groovy'],
  tests: [/(Tests?|TestCase|Spec)\.(java|kt|scala|groovy)$/],
  testsByFolder: /(\/Test\w*|IT|Suite)\.(java|kt|scala|groovy)$/,
  testFolders: /(^|\/)src\/(test[A-Z]\w*|\w+Test)\/(java|kotlin|scala|groovy|resources)\//,
  // A package may be called `spec`, a class `TypeSpec` and a module `tests`. Only src/test/ holds sample projects.
  isNeverTest: (path) => (MAIN_SOURCE.test(path) || BUILD_FILE.test(path)) && !/(^|\/)src\/test\//.test(path),
  cacheFolders: ['.gradle', '.kotlin'],
  // Maven leaves a resource that it once copied beside the classes, so no copy of the project may inherit those.
  reports: [/\.class$/, /(^|\/)target\/(test-)?classes\//, /(^|\/)TEST-[^/]*\.xml$/],
};
