import { inHome } from '../shared/home.js';
import type { Environment } from '../contracts/environment.js';

export const environment: Environment = {
  passed: [
    'CARGO_HOME',
    'RUSTUP_HOME',
    'RUSTUP_TOOLCHAIN',
    'RUSTFLAGS',
    'RUSTDOCFLAGS',
    'RUST_MIN_STACK',
    // Every panic names it, so holding it back would make every failure look like one of the set-up.
    'RUST_BACKTRACE',
  ],
  offline: { CARGO_NET_OFFLINE: 'true' },
  credentials: ['.cargo/credentials', '.cargo/credentials.toml'],
  caches: (variables) => [{ folder: variables.CARGO_HOME ?? inHome('.cargo') }],
};
