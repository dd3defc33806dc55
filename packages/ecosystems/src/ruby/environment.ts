import type { Environment } from '../contracts/environment.js';

export const environment: Environment = {
  passed: [
    'GEM_HOME',
    'GEM_PATH',
    'RUBYLIB',
    'RBENV_ROOT',
    'RBENV_VERSION',
    'BUNDLE_PATH',
    'BUNDLE_GEMFILE',
    'BUNDLE_WITH',
    'BUNDLE_WITHOUT',
    'BUNDLE_APP_CONFIG',
  ],
  credentials: ['.gem/credentials', '.local/share/gem/credentials', '.bundle/config', '.irb_history'],
  publicParts: { '.bundle/config': (text) => (text.match(/^BUNDLE_(PATH|WITH|WITHOUT):.*\n?/gm) ?? []).join('') },
  importPaths: ['RUBYLIB'],
};
