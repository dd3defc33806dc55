import type { Syntax } from '../contracts/syntax.js';

export const syntax: Syntax = {
  grammars: [
    { name: 'Tsx', files: /\.tsx$/ },
    { name: 'TypeScript', files: /\.[cm]?ts$/ },
    { name: 'JavaScript', files: /\.([cm]?js|jsx)$/ },
  ],
  lineComment: '//',
};
