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
import { configuresTool, toolsNamedBy } from './tool-settings.js';

const SHELL_SCRIPT = /\.(ba)?sh$/;
const TOOLING_FOLDER = /(^|\/)(scripts?|tool(s|ing)|checks|ci|hack|\.[^/]+)\//;

/** The changes to what the command runs: its scripts, their helpers, the manifests that lead there, and settings. */
export async function editedScripts(workspace: Workspace, change: Change, command: string): Promise<TestChange[]> {
  if (change.files.length === 0) return [];
  const project = await filesAt(workspace, change.base);
  const steps = await checkingSteps(command, project);
  const started = await harnessFiles(steps, project);
  const helpers = await helpersOf(started, project);
  const tools = toolsNamedBy(steps);
  for (const script of [...started, ...helpers].filter((file) => SHELL_SCRIPT.test(file))) {
    // Of a shell script's own commands only the project's named scripts count. Others may run the source.
    const inner = await checkingSteps(await project.text(script), project);
    steps.push(...inner.filter((step) => step.script));
    tools.push(...toolsNamedBy(inner));
  }

  const changes = await findTestChanges(workspace, change, { steps, tests: [] });
  const edited = new Map<string, TestChange>();
  for (const each of changes) {
    if (started.has(each.path) || (each.role === 'support' && !isTestSupport(each.path))) edited.set(each.path, each);
  }
  for (const file of change.files) {
    const { path, kind } = file;
    const isHelper = helpers.has(path) && !edited.has(path);
    if (!isHelper && !(await configuresTool(file, tools))) continue;
    const original = await file.before();
    edited.set(path, { path, kind, role: 'support', original: original ?? null, oldText: textOf(original) });
  }
  return [...edited.values()];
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
