import path from 'node:path';
import type { TestBehaviour } from '../contracts/test-behaviour.js';
import { MISSING_PACKAGE, missingDependency } from './missing-dependency.js';

export const testBehaviour: TestBehaviour = {
  breakingLine(file) {
    const isModule = file.endsWith('.py') && path.posix.basename(file) !== 'setup.py';
    return isModule ? 'raise RuntimeError("broken on purpose")' : undefined;
  },
  testFamily: ({ file, name }) => (file?.endsWith('.py') ? `${file}::${name.replace(/\[.*/s, '')}` : undefined),
  declaresSkip: /xfail|expectedFailure/i,
  reportsWhoSkipped: true,
  foreignFrame: /^\s*(File ")?\S*(site-packages|\/lib\/python\d)/,
  missingProgram: [
    /pyenv: ['\u2018]?([^\s:'\u2019]+)['\u2019]?: command not found$/m,
    /python[\d.]*: No module named (\w+)$/m,
    /Failed to spawn: `(\S+)`/,
  ],
  missingPackage: MISSING_PACKAGE,
  missingDependency,
  testDeclaration: /^(?<!fixture.*\n)(?: {2,4}|\t)?(?:async )?def (?<name>test\w*)\(/,
  installAdvice: (program) =>
    program === 'pytest' ? "`pip install pytest`, in the project's virtual environment if it has one" : undefined,
};
