import type { Environment } from '../contracts/environment.js';

/** For the toolchains that have no folder of their own, and for the version managers that serve them all. */
export const otherEnvironment: Environment = { passed: ['ASDF_DATA_DIR', 'MISE_DATA_DIR', 'DOTNET_ROOT'] };
