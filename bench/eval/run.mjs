import { OWN, bundle } from '../bundle.mjs';

await bundle(OWN, ['eval/main.ts']);
await import(`${OWN}/eval/main.mjs`);
