import type { Notice } from '../events.js';
import type { Finding } from './finding.js';
import type { Revision, Subject } from './subject.js';
import type { TestFile, TrialOptions, TrialResult } from './test-trial.js';

/** Something that only the user can allow. */
export interface ApprovalRequest {
  /** Changes whenever the thing to allow changes, so that an old yes never covers a new change. */
  id: string;
  /** What the user should look at, such as the old and new assertions. */
  details: string;
  /** How to say yes without being asked, such as `--allow-test-changes 'test_calc.py'`. */
  cure?: string;
  /** What is to be allowed, in one line that stays true once it has been, such as `2 existing tests changed`. */
  summary?: string;
  /** What the author can do instead. Only the author sees it, and only until the user has agreed. */
  advice?: string;
  /** The author has given its reasons already, so the matter can go straight to the user. */
  explained?: boolean;
}

/** Of the changed source lines that hold a statement, those that the tests run. */
export interface ChangedLineCoverage {
  total: number;
  run: number;
  missed: { path: string; line: number }[];
}

export interface CheckResult {
  /** `fail` goes back to the author. `error` means that the check could not run at all, and stops the run. */
  status: 'pass' | 'fail' | 'error';
  /** One line with no file contents or command output: the supervisor model sees it. For `error`, add the remedy. */
  summary: string;
  /** What agents need beyond that, above all to fix a failure, in a few thousand characters. */
  details?: string;
  /** Set on an `error` that something on the user's machine causes, such as a dependency that is not installed. */
  setupError?: true;
  /** False lets reviewers work in spite of a failure. It prevents a sign-off either way. */
  blocking?: boolean;
  /** Set on a `fail` that would be a `pass` if the user agreed. It never holds reviewers back. */
  approval?: ApprovalRequest;
  /** From 0 to 1. */
  score?: number;
  findings?: Finding[];
  /** Where tests failed, for tools that mark places in files. Agents read `details`. */
  failedTests?: Finding[];
  /** What reviewers and the user should know about this evidence, a sentence each. */
  notes?: string[];
  /** Figures for programs, such as `{ passed: 12, total: 12 }`. */
  metrics?: Record<string, number>;
  /** From a check that runs the tests, if they passed and this could be measured. */
  changedLines?: ChangedLineCoverage;
  /** Plain JSON for the check's own use: it comes back in `baseline`. Stored as it is, so keep secrets out. */
  data?: unknown;
}

export interface CheckContext {
  /** The revision to judge. At the start it is `base`. */
  revision: Revision;
  /** The revision before the work began. */
  base: Revision;
  /** False when `revision` is not what is there now: the start of a run that judges a change already made. */
  current: boolean;
  /** @internal At the start of a run with no author: the revision that will be judged next, so that work on it can begin. */
  upcoming?: Revision;
  /** @internal The files that only the user has edited during the run. They are tested, but are not the author's work. */
  usersFiles?: readonly string[];
  /** @internal The team has no subject, so its revisions stand for replies and hold no files. */
  withoutSubject?: boolean;
  /** This check's result for `base`. Absent while that is the one being made. */
  baseline?: CheckResult;
  /** The last author's own words. In a team with no subject, this is the work. */
  summary: string;
  signal: AbortSignal;
  emit: (notice: Notice) => void;
}

/** Runs outside the models: at the start, and after each change. */
export interface Check {
  readonly name: string;
  /** The check's settings as text. When a run resumes with others, the check's earlier results no longer count. */
  readonly settings?: string;
  /** Checks that must have passed on a revision before this one is worth running. */
  readonly after?: readonly string[];
  /** Whose revisions it judges. A team that names no subject takes this one. */
  readonly subject?: Subject;
  /** @internal It also serves a team whose authors have no coding tools, and whose work is their replies. */
  readonly subjectIsOptional?: boolean;
  run(context: CheckContext): CheckResult | Promise<CheckResult>;
  /** @internal For a check that runs tests: runs one more, for a Tester. */
  tryTest?(file: TestFile, options: TrialOptions, context: CheckContext): Promise<TrialResult>;
}
