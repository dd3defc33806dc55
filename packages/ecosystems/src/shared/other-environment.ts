import type { Environment } from '../contracts/environment.js';
import { inHome } from './home.js';

/** For the toolchains that have no folder of their own, and for the version managers that serve them all. */
export const otherEnvironment: Environment = {
  passed: [
    ...['ASDF_DATA_DIR', 'MISE_DATA_DIR'],
    ...['JAVA_HOME', 'GRADLE_USER_HOME', 'GEM_HOME', 'GEM_PATH', 'DOTNET_ROOT'],
    ...['CC', 'CXX', 'SDKROOT', 'LD_LIBRARY_PATH', 'PKG_CONFIG_PATH'],
  ],
  credentials: ['.gem/credentials', '.m2/settings.xml', '.gradle/gradle.properties'],
  caches: () => [{ folder: inHome('.m2') }, { folder: inHome('.gradle') }],
};
