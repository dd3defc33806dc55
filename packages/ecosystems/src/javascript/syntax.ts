import type { Syntax } from '../contracts/syntax.js';

export const syntax: Syntax = {
  grammars: [
    { name: 'Tsx', language: 'typescript', files: /\.tsx$/ },
    { name: 'TypeScript', language: 'typescript', files: /\.[cm]?ts$/ },
    { name: 'JavaScript', language: 'javascript', files: /\.([cm]?js|jsx)$/ },
  ],
  lineComment: '//',
};
