import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { ownProgram, run } from './fixtures.js';

export interface Contestant {
  name: string;
  program: string;
  /** Where its packages are installed. */
  home: string;
  /** What a user imports to build the team. */
  imports: string[];
}

const own = (name: string, file: string, imports: string[]): Contestant => ({
  name,
  program: ownProgram(`contestants/${file}`),
  home: '.',
  imports,
});

const peer = (name: string, file: string, imports: string[]): Contestant => ({
  name,
  program: path.resolve(`bench/dist/contestants/peers/${file}.mjs`),
  home: 'bench',
  imports: [...imports, 'zod'],
});

export const FLOOR = own('floor', 'floor', ['openai']);
export const SIGNOFF = own('Signoff', 'signoff', ['signoff', 'zod']);
export const AI_SDK = peer('AI SDK', 'ai-sdk', ['ai', '@ai-sdk/openai']);

const PEERS = [
  AI_SDK,
  peer('Agents', 'agents', ['@openai/agents', 'openai']),
  peer('LangGraph', 'langgraph', [
    '@langchain/langgraph-supervisor',
    '@langchain/langgraph/prebuilt',
    '@langchain/core/tools',
    '@langchain/openai',
  ]),
  peer('Mastra', 'mastra', ['@mastra/core/agent', '@mastra/core/tools']),
];

const PEERS_NEED_NODE = 22;

async function installPeers(): Promise<void> {
  const stampFile = 'bench/node_modules/.installed';
  const stamp = createHash('sha256').update(fs.readFileSync('bench/package-lock.json')).digest('hex');
  if (fs.existsSync(stampFile) && fs.readFileSync(stampFile, 'utf8') === stamp) return;
  console.error('Installing the other frameworks in bench/node_modules...');
  await run(['npm', 'ci', '--ignore-scripts', '--no-audit', '--no-fund'], 'bench', process.env);
  fs.writeFileSync(stampFile, stamp);
}

/** Everyone who can run here: the floor first, and Signoff last. */
export async function availableContestants(): Promise<Contestant[]> {
  if (Number.parseInt(process.versions.node, 10) >= PEERS_NEED_NODE) {
    await installPeers();
    return [FLOOR, ...PEERS, SIGNOFF];
  }
  console.error(`The other frameworks need Node ${PEERS_NEED_NODE} or later. On ${process.version} they are left out.`);
  return [FLOOR, SIGNOFF];
}
