import type { TestBehaviour } from '../contracts/test-behaviour.js';

export const testBehaviour: TestBehaviour = {
  breakingLine: () => "raise 'broken on purpose'",
  declaresSkip: /\bomit|\bx(specify|context|example)\b/,
  foreignFrame: /^\s*(# |from )?(\S*\/(gems|lib\/ruby)\/|<internal:)/,
  installAdvice(program) {
    if (program === 'bundle') return '`gem install bundler`';
    return program === 'rspec' || program === 'rake' ? `\`bundle install\` or \`gem install ${program}\`` : undefined;
  },
};
