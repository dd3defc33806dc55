import type { Project } from '../contracts/project.js';
import type { MissingDependency, TestBehaviour } from '../contracts/test-behaviour.js';

const DECLARED_GEM = /(?:^\s*gem|_dependency)[ (]+['"](\w[\w-]*)['"]/gm;

export const testBehaviour: TestBehaviour = {
  breakingLine: () => "raise 'broken on purpose'",
  declaresSkip: /\bomit|\bx(specify|context|example)\b/,
  foreignFrame: /^\s*(# |from )?(\S*\/(gems|lib\/ruby)\/|<internal:)/,
  testDeclaration: /^\s*def (?<name>test_\w+)/,
  missingPackage: [/cannot load such file -- ([\w/-]+)/, /Could not find (?:gem ')?([a-z][\w-]*?)(?:-\d|[ '])/],
  missingDependency,
  installAdvice(program) {
    if (program === 'bundle') return '`gem install bundler`';
    return program === 'rspec' || program === 'rake' ? `\`bundle install\` or \`gem install ${program}\`` : undefined;
  },
};

/** `required` is a gem's name, or a path in it such as `rack/test` or `active_support/all`. */
async function missingDependency(required: string, project: Project): Promise<MissingDependency | undefined> {
  const plain = (name: string): string => name.replace(/[/_-]/g, '');
  const wanted = [required, required.split('/')[0] ?? ''].map(plain);
  for (const file of project.files.filter((each) => /^(Gemfile|[^/]*\.gemspec)$/.test(each))) {
    for (const [, name = ''] of (await project.text(file)).matchAll(DECLARED_GEM)) {
      if (!wanted.includes(plain(name))) continue;
      // A gem that is there may still lack the file that was asked for.
      if (!(await project.succeeds(`gem list --installed --exact ${name}`))) return { name, install: 'bundle install' };
    }
  }
  return undefined;
}
