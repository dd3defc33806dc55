import { OWN, PEERS, bundle } from './bundle.mjs';

await bundle(OWN, ['main.ts', 'server/main.ts', 'contestants/*.ts']);
await bundle(PEERS, ['contestants/peers/*.ts']);
process.chdir(`${import.meta.dirname}/..`);
await import(`${OWN}/main.mjs`);
