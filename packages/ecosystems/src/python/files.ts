import type { FileRules } from '../contracts/files.js';

export const files: FileRules = {
  sourceExtensions: ['py', 'pyi'],
  tests: [/(^|\/)(test_[^/]*|[^/]*_tests?|tests?)\.py$/],
  runnerSettings: [
    /(^|\/)(conftest|sitecustomize|usercustomize)\.py$/,
    /(^|\/)(\.?pytest\.(ini|toml)|tox\.ini)$/,
    /\.ambr$/,
  ],
  neverCompiledTo: true,

  dependencyFolder: {
    markers: ['pyvenv.cfg', 'conda-meta'],
    bookkeeping: /^\.lock$/,
    code: /(\.(pth|pyc|so|zip|egg|egg-link)|entry_points\.txt|pyvenv\.cfg)$/,
  },
  cacheFolders: ['__pycache__', '.pytest_cache', '.mypy_cache', '.ruff_cache', '.hypothesis'],
  cacheFiles: [/(^|\/)\.coverage(\.[^/]*\.\d+\.\w+)?$/, /\.pyc$/, /__pycache__\//],
  outputFolders: /^(htmlcov|\.tox|\.nox|.*\.egg-info)$/,
};
