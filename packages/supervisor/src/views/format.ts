import { type CheckResult, type Finding, type Message, clip, formatFinding, listInline } from '@signoff/core';
import { cutShort } from '../result/result.js';
import { type Journal, type RouteEntry, type TurnEntry, startOf } from '../rules/index.js';

const MAX_LISTED_FILES = 200;

/** Marks every line as somebody's words, so that none of them can pose as a label. */
export function quote(text: string): string {
  return (text.trim() || '(nothing)')
    .split(/\r\n|[\r\n]/)
    .map((line) => `> ${line}`)
    .join('\n');
}

/** A code block that its content cannot close. */
export function fenced(text: string, language = ''): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text.replace(/\n$/, '')}\n${fence}`;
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

export function fileList(files: readonly string[]): string {
  return listInline(files, MAX_LISTED_FILES);
}

function findingLines(findings: readonly Finding[]): string {
  return findings.map((finding) => `- ${finding.severity}: ${formatFinding(finding)}`).join('\n');
}

export function turnMessage(turn: TurnEntry, reader: string, keep: (finding: Finding) => boolean = () => true): string {
  const { agent, verdict, summary, handOff } = turn;
  const did = verdict ? (verdict.approved ? 'approved' : 'requested changes') : cutShort(turn);
  const label = `[${agent === reader ? 'you, in an earlier turn' : agent}${did ? `: ${did}` : ''}]`;
  const findings = findingLines((verdict?.findings ?? turn.reports ?? []).filter(keep));
  const note =
    handOff &&
    joinLines(`Handed off to ${handOff.to === reader ? 'you' : handOff.to}, with this note:`, quote(handOff.note));
  return joinLines(label, summary !== handOff?.note && quote(summary), note, findings && quote(clip(findings, 30_000)));
}

export function checkReport(
  name: string,
  { status, summary, details, findings = [], notes = [] }: CheckResult,
): string {
  const body = details || findingLines(findings);
  return joinLines(
    `Check ${name}: ${status}. ${summary}`,
    ...notes.map((note) => `Note: ${note}`),
    body && fenced(clip(body, 12_000)),
  );
}
