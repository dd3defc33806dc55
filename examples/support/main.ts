// A support team behind an HTTP server. Replies stream, tools know the customer, and a refund waits for a later request.
import { type IncomingMessage, type ServerResponse, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { Agent, SetupError, SupervisorAgent, defineTool, fileStore } from 'signoff';
import { z } from 'zod';
import { modelFor } from './script.js';

interface Customer {
  id: string;
  orders: { id: number; item: string; refunded: boolean }[];
}

/** By token. It stands in for your sign-in and your database. */
const CUSTOMERS = new Map<string, Customer>([
  ['token-1', { id: 'customer-1', orders: [{ id: 7, item: 'kettle', refunded: false }] }],
  ['token-2', { id: 'customer-2', orders: [] }],
]);

const listOrders = defineTool({
  name: 'list_orders',
  description: "Lists this customer's orders.",
  input: z.object({}),
  effect: 'read',
  run: (_input, { context }: { context: Customer }) => context.orders,
});

const refund = defineTool({
  name: 'refund',
  description: 'Refunds an order, once the customer has confirmed.',
  input: z.object({ orderId: z.number() }),
  effect: 'write',
  needsApproval: true,
  run({ orderId }, { context }: { context: Customer }) {
    const order = context.orders.find(({ id }) => id === orderId);
    if (!order || order.refunded) throw new Error('This customer has no such order left to refund.');
    order.refunded = true;
    return order;
  },
});

const agents = {
  triage: new Agent({
    model: modelFor('triage'),
    description: 'Answers general questions.',
    instructions: 'You greet the customers of a shop. Hand anything about orders or money to billing.',
    handoffs: ['billing'],
  }),
  billing: new Agent({
    model: modelFor('billing'),
    description: 'Looks up orders and refunds them.',
    instructions: 'You handle orders and refunds. Reply to the customer in a sentence or two.',
    tools: [listOrders, refund],
  }),
};

const Body = z.union([
  z.object({ messages: z.array(z.object({ role: z.enum(['user', 'assistant']), content: z.string() })) }),
  z.object({ runId: z.string(), approve: z.array(z.string()).optional(), deny: z.array(z.string()).optional() }),
]);

async function answer(request: IncomingMessage, response: ServerResponse, context: Customer) {
  const body = Body.parse(await json(request));
  // With a store each, no customer can resume another's run.
  const team = new SupervisorAgent({ agents, store: fileStore(`${process.env.RUNS ?? 'runs'}/${context.id}`) });
  const events =
    'messages' in body
      ? team.stream(body.messages, { context })
      : team.resumeStream(body.runId, { approve: body.approve, deny: body.deny, context });

  const send = (line: object) => response.write(`${JSON.stringify(line)}\n`);
  for await (const event of events) {
    if (response.destroyed) break; // Leaving the loop cancels the run.
    if (event.type === 'text') send({ agent: event.agent, text: event.text });
    if (event.type === 'run_end') {
      const { runId, status, summary, pending } = event.result;
      send({ runId, status, summary, pending });
    }
  }
  response.end();
}

const server = createServer((request, response) => {
  const customer = CUSTOMERS.get(request.headers.authorization?.replace('Bearer ', '') ?? '');
  if (!customer) return void response.writeHead(401).end('Sign in first.\n');
  answer(request, response, customer).catch((error: unknown) => {
    console.error(String(error));
    const isBadRequest = error instanceof SetupError || error instanceof z.ZodError || error instanceof SyntaxError;
    if (!response.headersSent) response.writeHead(isBadRequest ? 400 : 500);
    response.end();
  });
});
server.listen(Number(process.env.PORT ?? 3000), '127.0.0.1', () => {
  console.log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
