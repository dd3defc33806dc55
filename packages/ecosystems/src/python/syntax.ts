import type { Syntax } from '../contracts/syntax.js';

export const syntax: Syntax = {
  grammars: [{ name: 'python', language: 'python', files: /\.py$/, load: () => import('@ast-grep/lang-python') }],
  lineComment: '#',
};
