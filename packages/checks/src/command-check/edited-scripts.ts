// Which files of a change decide what a check's command checks.
import path from 'node:path';
import { splitLines } from '@signoff/core/system';
import {
  importResolver,
  isImportLine,
  isSource,
  isTestSupport,
  type RevisionFiles,
  type Step,
  stepsOf,
} from '@signoff/ecosystems';
import type { Workspace } from '@signoff/workspace';
import { type Change, textOf } from '../change/change.js';
import { filesAt } from '../suites/revision-files.js';
import { harnessFiles } from '../test-check/test-changes/harness-files.js';
import { findTestChanges, type TestChange } from '../test-check/test-changes/test-changes.js';

const SHELL_SCRIPT = /\.(ba)?sh$/;
const TOOLING_FOLDER = /(^|\/)(scripts?|tool(s|ing)|checks|ci|hack|\.[^/]+)\//;

/** The changes to what the command runs: its scripts, their helpers, and the manifests and settings that lead there. */
export async function editedScripts(workspace: Workspace, change: Change, command: string): Promise<TestChange[]> {
  if (change.files.length === 0) return [];
  const project = await filesAt(workspace, change.base);
  const steps = await checkingSteps(command, project);
  const started = await harnessFiles(steps, project);
  const helpers = await helpersOf(started, project);
  for (const script of [...started, ...helpers].filter((file) => SHELL_SCRIPT.test(file))) {
    // Of a shell script's own commands only the project's named scripts count. Others may run the source.
    const inner = await checkingSteps(await project.text(script), project);
    steps.push(...inner.filter((step) => step.script));
  }

  const changes = await findTestChanges(workspace, change, { steps, tests: [] });
  const edited = changes.filter(({ path, role }) => started.has(path) || (role === 'support' && !isTestSupport(path)));
  for (const file of change.files.filter((each) => helpers.has(each.path))) {
    if (edited.some((each) => each.path === file.path)) continue;
    const original = (await file.before()) ?? null;
    edited.push({ path: file.path, kind: file.kind, role: 'support', original, oldText: textOf(await file.before()) });
  }
  return edited;
}

/** For the tests a build is a part of the source. Here it may be the very thing that checks. */
async function checkingSteps(command: string, project: RevisionFiles): Promise<Step[]> {
  return (await stepsOf(command, project)).map((step) => ({ ...step, builds: false }));
}

/** The tooling that these scripts name or import, at any remove. What else they use is the source that they check. */
async function helpersOf(scripts: ReadonlySet<string>, project: RevisionFiles): Promise<Set<string>> {
  const tooling = project.files.filter(
    (file) => isSource(file) && (TOOLING_FOLDER.test(file) || SHELL_SCRIPT.test(file)),
  );
  const resolve = importResolver(project.files);
  const reached = new Set(scripts);
  // A set's loop also visits what is added on the way.
  for (const script of reached) {
    // A Makefile names the scripts of its other targets too.
    if (/makefile$/i.test(script)) continue;
    const text = await project.text(script);
    const importLines = splitLines(text).filter(isImportLine);
    const imported = new Set(importLines.flatMap((line) => resolve(line, script)));
    const words = new Set(text.match(/[\w.-]+/g));
    for (const file of tooling) if (imported.has(file) || words.has(path.posix.basename(file))) reached.add(file);
  }
  return new Set([...reached].filter((file) => !scripts.has(file)));
}
