import type { Syntax } from '../contracts/syntax.js';

export const syntax: Syntax = {
  grammars: [{ name: 'go', language: 'go', files: /\.go$/, load: () => import('@ast-grep/lang-go') }],
  lineComment: '//',
};
