import type { FileRules } from '../contracts/files.js';

/** In the folder that Composer installs to, which is `vendor` unless the project names another. */
export const COMPOSER_MARKER = 'composer/autoload_real.php';
export const PHPUNIT_SETTINGS = /(^|\/)phpunit[\w.-]*\.xml(\.dist)?$/;

export const files: FileRules = {
  sourceExtensions: ['php'],
  tests: [/(Test|Spec)\.php$/, /\.phpt$/],
  testFolders: /(^|\/)Tests\/.*\.php$/,
  runnerSettings: [PHPUNIT_SETTINGS],
  neverCompiledTo: true,

  dependencyFolder: { markers: [COMPOSER_MARKER] },
  cacheFolders: ['.phpunit.cache'],
  cacheFiles: [/(^|\/)\.(phpunit\.result|php[_-]cs(-fixer)?)\.cache$/],
};
