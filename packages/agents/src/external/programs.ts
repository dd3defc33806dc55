import path from 'node:path';
import { SetupError } from '@signoff/core';
import { findProgram, shellQuote, simpleCommands } from '@signoff/core/system';

/** Another program that can do a coder's work. */
export interface AgentProgram {
  /** What messages call it. */
  name: string;
  /** `acp`: one session of the Agent Client Protocol. `cmd`: a process for each turn, from stdin to stdout. */
  protocol: 'acp' | 'cmd';
  /** A shell command. */
  command: string;
  /** What the user does to log in. */
  login: string;
  /** The method of `authenticate` that takes up the user's login, for an agent that has to be told to. */
  authMethod?: string;
  reportsCost?: boolean;
}

interface KnownAgent extends Pick<AgentProgram, 'login' | 'authMethod' | 'reportsCost'> {
  /** The first of these that is on PATH is started. */
  programs: string[];
  args?: string;
  install: string;
}

const KNOWN: Record<string, KnownAgent> = {
  claude: {
    programs: ['claude-agent-acp'],
    install: 'Install it, on Node 22 or later, with "npm install --global @agentclientprotocol/claude-agent-acp"',
    login: 'Set ANTHROPIC_API_KEY, or log in with "claude"',
    reportsCost: true,
  },
  codex: {
    programs: ['codex-acp'],
    install: 'Install it with "npm install --global @agentclientprotocol/codex-acp"',
    login: 'Log in with "codex login"',
  },
  gemini: {
    programs: ['gemini'],
    args: '--acp',
    install: 'Install it with "npm install --global @google/gemini-cli"',
    login: 'Log in by running "gemini" once, or set GEMINI_API_KEY',
  },
  cursor: {
    programs: ['cursor-agent', 'agent'],
    args: 'acp',
    install: "Install Cursor's command-line agent",
    login: 'Log in with "agent login"',
    authMethod: 'cursor_login',
  },
  opencode: {
    programs: ['opencode'],
    args: 'acp',
    install: 'Install it with "npm install --global opencode-ai"',
    login: 'Log in with "opencode auth login"',
    reportsCost: true,
  },
};

export const AGENT_FORMS = `${Object.keys(KNOWN).join(', ')}, acp:COMMAND or cmd:COMMAND`;

const OWN_COMMAND = /^(acp|cmd):\s*(\S[^]*)$/;

export function isAgentName(agent: string): boolean {
  return Object.hasOwn(KNOWN, agent) || OWN_COMMAND.test(agent);
}

/** Throws a SetupError for a name that is unknown, or whose program is not installed. */
export function agentProgram(agent: string): AgentProgram {
  if (typeof agent !== 'string' || !isAgentName(agent)) {
    throw new SetupError(`There is no agent ${JSON.stringify(agent)}. Give one of ${AGENT_FORMS}.`);
  }
  const [, protocol, command] = OWN_COMMAND.exec(agent) ?? [];
  if (command) {
    const login = 'Run it by itself once, and log in';
    const name = path.basename(simpleCommands(command)[0]?.find((word) => !word.includes('=')) ?? protocol!);
    return { name, protocol: protocol as AgentProgram['protocol'], command, login };
  }
  const { programs, args = '', install, ...known } = KNOWN[agent]!;
  const file = programs.map((program) => findProgram(program)).find(Boolean);
  if (!file) throw new SetupError(`The agent ${agent} needs ${programs.join(' or ')} on PATH. ${install}.`);
  return { name: agent, protocol: 'acp', command: `exec ${shellQuote(file)} ${args}`, ...known };
}
