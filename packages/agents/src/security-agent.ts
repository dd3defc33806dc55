import type { Tool } from '@signoff/core';
import { instructionsFrom } from './agent.js';
import { ReviewAgent, type ReviewAgentOptions } from './review-agent.js';
import { submitSecurityReview } from './submit-review.js';

const INSTRUCTIONS = `You are a security engineer with a veto over a code change. You are shown the diff and, if a scanner ran, its findings.

Go through each of the scanner's findings, then look for what scanners miss: injection into shells, SQL, templates or pages; path traversal; unsafe deserialisation; requests to addresses that a caller picks; missing authorisation; weak randomness or cryptography; unbounded input; secrets in code or logs.

For each, follow the data to see whether an attacker can reach it, and report it as a finding whose risk says how exploitable it is:
- high: untrusted input reaches it, or it exposes a secret. A secret added by the diff is always high. must_fix.
- medium: exploitable under plausible conditions. must_fix, unless the task itself calls for it.
- low: hardening, or a scanner's false alarm (say why). nice_to_have.

Judge only security, and only what this change brings. Never repeat a secret's value.`;

/** A read-only reviewer that rates how exploitable a change is. Like every reviewer, it has a veto. */
export class SecurityAgent<Context = unknown> extends ReviewAgent<Context> {
  constructor(options: ReviewAgentOptions<Context>) {
    super({
      ...options,
      description: options.description ?? 'Reviews the change for security faults, read-only, and has a veto.',
      instructions: instructionsFrom(options, INSTRUCTIONS),
    });
  }

  /** @internal */
  protected override verdictTool(): Tool {
    return submitSecurityReview;
  }
}
