export { createModel, preloadClient, resolveModel } from './create-model.js';
export type { ModelLike, ModelOptions } from './registry/options.js';
export { probeModel, type Probe } from './probe.js';
export { keysFromDotEnv } from './registry/dot-env.js';
export { defaultModels, listProviders, type ProviderListing } from './registry/listing.js';
export {
  effortSchema,
  priceSchema,
  providerRowSchema,
  type Effort,
  type Price,
  type ProviderRow,
  type Providers,
} from './registry/row.js';
