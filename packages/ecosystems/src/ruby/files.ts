import type { FileRules } from '../contracts/files.js';

export const files: FileRules = {
  sourceExtensions: ['rb'],
  tests: [/_(spec|test)\.rb$/],
  testsByFolder: /\/(test|spec|tc)_[^/]*\.rb$/,
  runnerSettings: [/(^|\/)(\.rspec(-local)?|\.simplecov|(spec|test|rails)_helper\.rb)$/],
  // As in lib/rack/test/session.rb.
  isNeverTest: (path) => /^lib\/.*\.rb$/.test(path),
  neverCompiledTo: true,

  // What `bundle install` makes in vendor/bundle.
  dependencyFolder: { markers: ['build_info'] },
  cacheFiles: [/(^|\/)(\.rspec_status|spec\/examples\.txt)$/],
};
