import type { TestBehaviour } from '../contracts/test-behaviour.js';
import { declaredIn } from '../shared/declared-in.js';

export const testBehaviour: TestBehaviour = {
  breakingLine: () => 'compile_error!("broken on purpose");',
  slowToBuild: ['cargo'],
  buildsByModificationTime: true,
  testDeclaration: /^\s*#\[(?:\w+::)?test\]\s*(?:#\[.*\]\s*)*(?:async )?fn (?<name>\w+)/,
  missingPackage: [/no matching package named `([\w-]+)` found/, /failed to download `([\w-]+) v/],
  async missingDependency(name, project) {
    const install = 'cargo fetch';
    const isListed = (text: string): boolean =>
      new RegExp(String.raw`(^|dependencies\.)${name}[\s.=\]]`, 'm').test(text);
    const isLocked = (text: string): boolean => text.includes(`name = "${name}"`);
    if (!/^[\w-]+$/.test(name)) return undefined;
    return (
      (await declaredIn(project, name, { manifest: 'Cargo.toml', declares: isListed, install })) ??
      declaredIn(project, name, { manifest: 'Cargo.lock', declares: isLocked, install })
    );
  },
};
