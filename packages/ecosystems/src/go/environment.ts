import path from 'node:path';
import { inHome, userCache } from '../shared/home.js';
import type { Environment } from '../contracts/environment.js';

export const environment: Environment = {
  passed: [
    'GOROOT',
    'GOPATH',
    'GOFLAGS',
    'GOCACHE',
    'GOMODCACHE',
    'GOTOOLCHAIN',
    'GOEXPERIMENT',
    'GODEBUG',
    'CGO_ENABLED',
  ],
  passedWithNetwork: ['GOPROXY'],
  offline: { GOPROXY: 'off' },
  caches: (variables) => [
    { folder: variables.GOPATH?.split(path.delimiter)[0] ?? inHome('go') },
    ...(variables.GOMODCACHE ? [{ folder: variables.GOMODCACHE }] : []),
    { folder: variables.GOCACHE ?? userCache(variables), variable: 'GOCACHE' },
  ],
};
