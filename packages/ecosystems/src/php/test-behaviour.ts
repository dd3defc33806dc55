import type { TestBehaviour } from '../contracts/test-behaviour.js';

export const testBehaviour: TestBehaviour = {
  // It starts afresh, whether or not the file ends with a closing tag.
  breakingLine: () => "?><?php throw new \\Error('broken on purpose');",
  declaresSkip: /markTestIncomplete|[@[]requires/i,
  foreignFrame: /^(#\d+ )?\S*\b(vendor|PHPUnit)\/\S+\.php/,
  installAdvice: (program) => (/phpunit|pest/.test(program) ? '`composer install`' : undefined),
};
