// What each role says when no real model is named in MODEL.
import { type ScriptedStep, callTool, scriptedModel } from 'signoff/testing';

const route = (next: string, instruction?: string) => ({
  name: 'route',
  input: { next, reason: 'It fits.', instruction },
});

const SCRIPTS: Record<string, ScriptedStep[]> = {
  supervisor: [
    { calls: [route('first', 'Look into the north site.'), route('second', 'Look into the south site.')] },
    { calls: [route('writer')] },
    { calls: [route('checker')] },
    { calls: [route('FINISH')] },
  ],
  first: [callTool('search', { word: 'north' }), 'Rock, 4 km from the grid, 9 m/s (survey-north).'],
  second: [callTool('search', { word: 'south' }), 'Marsh, 15 km from the grid, 7 m/s (survey-south).'],
  writer: [
    callTool('submit_result', {
      recommendation: 'Build on the north site.',
      findings: [
        { fact: 'The north site has a mean wind of 9 m/s.', source: 'survey-north' },
        { fact: 'The south site is marsh, with 7 m/s.', source: 'survey-south' },
      ],
    }),
  ],
  checker: [callTool('submit_review', { verdict: 'APPROVE', summary: 'The surveys agree.', findings: [] })],
};

if (!process.env.MODEL) console.log('The replies are scripted. Set MODEL to use a real model.');

export const modelFor = (role: string) => process.env.MODEL || scriptedModel(SCRIPTS[role]!);
