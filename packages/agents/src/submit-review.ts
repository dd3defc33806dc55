import { type Finding, type Tool, defineTool } from '@signoff/core';
import * as z from 'zod';

const finding = z.object({
  severity: z.enum(['must_fix', 'nice_to_have']),
  message: z.string().describe('What is wrong, when it shows, and how to fix it'),
  path: z.string().optional().describe('The file, relative to the repository'),
  line: z.number().optional().describe('The line in the new version of the file'),
});

function reviewTool(findingSchema: z.ZodType<Finding>): Tool {
  return defineTool({
    name: 'submit_review',
    description: 'Gives your verdict and ends your turn. Nothing else that you write counts as a review.',
    input: z.object({
      verdict: z.enum(['APPROVE', 'REQUEST_CHANGES']),
      summary: z.string().describe('Your reasons, in a sentence or two'),
      findings: z.array(findingSchema).describe('Empty if there are none. Any must_fix finding is a rejection.'),
      score: z.number().min(0).max(1).optional().describe('Quality from 0 to 1. Sound, finished work is 0.85 or more.'),
    }),
    effect: 'read',
    run({ verdict, summary, findings, score }, { endTurn }) {
      const approved = verdict === 'APPROVE' && !findings.some(({ severity }) => severity === 'must_fix');
      endTurn({ ending: 'done', summary, verdict: { approved, findings, score } });
      return approved ? 'Recorded: approved.' : 'Recorded: changes requested.';
    },
  });
}

export const submitReview = reviewTool(finding);

export const submitSecurityReview = reviewTool(
  finding.extend({ risk: z.enum(['high', 'medium', 'low']).optional().describe('How exploitable it is') }),
);

export const submitTesterReview = reviewTool(
  finding.extend({ test: z.string().optional().describe('The path of the tried test that fails because of it') }),
);
