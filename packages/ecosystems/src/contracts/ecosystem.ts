import type { Coverage } from './coverage.js';
import type { Mutations } from './mutations.js';
import type { Scanning } from './scanning.js';
import type { Environment } from './environment.js';
import type { FileRules } from './files.js';
import type { Gaming } from './gaming.js';
import type { TestBehaviour } from './test-behaviour.js';
import type { TestParts } from './test-parts.js';
import type { TestSyntax } from './test-syntax.js';
import type { Syntax } from './syntax.js';
import type { Installer } from './installer.js';
import type { Testing } from './testing.js';

/** All that Signoff knows about one language and its tools. Each is a folder, and a line in `ECOSYSTEMS`. */
export interface Ecosystem {
  /** As people write it, such as `Python`. */
  readonly name: string;
  readonly files: FileRules;
  readonly environment: Environment;
  readonly testing: Testing;
  /** Absent where no grammar is shipped. */
  readonly syntax?: Syntax;
  readonly installer?: Installer;
  /** Absent where only test files decide what the tests check. */
  readonly testParts?: TestParts;
  readonly testBehaviour?: TestBehaviour;
  /** Absent where the lint and security checks have no tools. */
  readonly scanning?: Scanning;
  /** Absent where the toolchain cannot say which lines run. */
  readonly coverage?: Coverage;
  /** Absent where no bugs can be planted. */
  readonly mutations?: Mutations;
  /** Absent where any edit to a test file may affect all its tests. */
  readonly testSyntax?: TestSyntax;
  /** Absent where source is not searched for ways of gaming the tests. */
  readonly gaming?: Gaming;
}
