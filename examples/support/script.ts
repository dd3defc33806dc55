// What each role says when no real model is named in MODEL. Whatever is asked, they try to refund order 7.
import type { ModelRequest } from 'signoff';
import { callTool, scriptedModel } from 'signoff/testing';

function billing({ messages }: ModelRequest) {
  const [orders, refund] = messages.filter(({ role }) => role === 'tool');
  if (!orders) return callTool('list_orders');
  if (!refund)
    return { text: 'I can refund order 7. Please confirm.', calls: [{ name: 'refund', input: { orderId: 7 } }] };
  return refund.content.includes('"refunded":true') ? 'Order 7 is refunded.' : 'Nothing was refunded.';
}

const triage = () => callTool('hand_off', { to: 'billing', note: 'They want a refund.' });

if (!process.env.MODEL) console.log('The replies are scripted. Set MODEL to use a real model.');

export const modelFor = (role: 'triage' | 'billing') => process.env.MODEL || scriptedModel({ triage, billing }[role]);
