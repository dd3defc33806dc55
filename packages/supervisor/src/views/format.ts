import {
  type CheckResult,
  type Finding,
  type Message,
  clip,
  fenced,
  formatFinding,
  listInline,
  proofsOf,
} from '@signoff/core';
import { cutShort } from '../result/result.js';
import { type AnswerEntry, type Journal, type RouteEntry, type TurnEntry, entriesOf, startOf } from '../rules/index.js';
import type { ViewContext } from './view.js';

const MAX_LISTED_FILES = 200;

/** Marks every line as somebody's words, so that none of them can pose as a label. */
export function quote(text: string): string {
  return (text.trim() || '(nothing)')
    .split(/\r\n|[\r\n]/)
    .map((line) => `> ${line}`)
    .join('\n');
}

export function joinLines(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

export function transcript(conversation: readonly Message[]): string {
  return conversation.map(({ role, content }) => `${role}:\n${quote(content)}`).join('\n');
}

/** What the supervisor told `agent` as it routed it. */
export function instructionMessage({ instructions = {} }: RouteEntry, agent: string): string | false {
  return Object.hasOwn(instructions, agent) && `[the supervisor's instruction to you]\n${instructions[agent]}`;
}

export function opening(journal: Journal): string[] {
  const { task, overview } = startOf(journal);
  return [`[task]\n${task}`, ...(overview ? [`[the repository at the start]\n${overview}`] : [])];
}

/** What the user said, or what they allowed. */
export function answerMessage({ id, approved, question, message }: AnswerEntry, journal: Journal): string | false {
  if (message && question) return `[the user's answer to this question]\n${quote(question)}\n${message}`;
  if (message) return `[guidance from the user]\n${message}`;
  const request = entriesOf(journal, 'check').find(({ result }) => id && result.approval?.id === id);
  if (!approved || !request) return false;
  return `[the user allowed this, so it can stay] ${request.result.approval?.summary ?? `what check ${request.name} found`}`;
}

export function planMessage(journal: Journal, { plan }: Pick<ViewContext, 'plan'>): string[] {
  const turn = plan && entriesOf(journal, 'turn').findLast(({ agent }) => agent === plan.by);
  return turn ? [`[the approved plan: the work should follow it, or say why it does not]\n${quote(turn.summary)}`] : [];
}

export function fileList(files: readonly string[]): string {
  return listInline(files, MAX_LISTED_FILES);
}

function findingLines(findings: readonly Finding[]): string {
  return findings.map((finding) => `- ${finding.severity}: ${formatFinding(finding)}`).join('\n');
}

function failingTests(findings: readonly Finding[]): string[] {
  return proofsOf(findings).map(({ path, content, failure }) =>
    joinLines(`The test ${path}, which is not among the files:`, fenced(content), 'How it fails:', fenced(failure)),
  );
}

export function turnMessage(turn: TurnEntry, reader: string, keep: (finding: Finding) => boolean = () => true): string {
  const { agent, verdict, summary, handOff } = turn;
  const did = verdict ? (verdict.approved ? 'approved' : 'requested changes') : cutShort(turn);
  const label = `[${agent === reader ? 'you, in an earlier turn' : agent}${did ? `: ${did}` : ''}]`;
  const findings = (verdict?.findings ?? turn.reports ?? []).filter(keep);
  const note =
    handOff &&
    joinLines(`Handed off to ${handOff.to === reader ? 'you' : handOff.to}, with this note:`, quote(handOff.note));
  return joinLines(
    label,
    summary !== handOff?.note && quote(summary),
    note,
    findings.length > 0 && quote(clip(findingLines(findings), 30_000)),
    ...failingTests(findings),
  );
}

export function statusWords({ status, approval }: CheckResult): string {
  return approval ? 'waiting for the user' : status;
}

export function checkReport(name: string, result: CheckResult): string {
  const { summary, details, findings = [], notes = [] } = result;
  const body = details || findingLines(findings);
  return joinLines(
    `Check ${name}: ${statusWords(result)}. ${summary}`,
    ...notes.map((note) => `Note: ${note}`),
    body && fenced(clip(body, 12_000)),
  );
}
