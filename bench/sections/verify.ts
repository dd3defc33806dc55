import fs from 'node:fs';
import path from 'node:path';
import type { RunResult } from 'signoff';
import { type Fixtures, run } from '../harness/fixtures.js';
import { median, wallMs } from '../harness/measure.js';
import { REAL_PROJECTS, type RealProject, checkOut, labelOf, testCommandOf } from '../harness/real-projects.js';
import { type Figures, atMost, figureTable } from '../harness/report.js';

interface Timing {
  plain: number;
  first: number;
  later: number;
  /** How many changed lines `verify` saw the tests run. */
  linesRun?: number;
}

async function timeProject(project: RealProject, home: string): Promise<Timing> {
  const root = await checkOut(project);
  const file = path.join(root, project.file);
  const lines = fs.readFileSync(file, 'utf8').split('\n');
  const at = lines.findIndex((line) => line.includes(project.statement));
  if (at < 0) throw new Error(`${file} has no line with ${project.statement}`);

  /** Each run follows an edit of its own, so none finds its code compiled already. */
  function timeAfterEdit(work: () => Promise<unknown>): Promise<number> {
    const edited = `${lines[at]} ${project.registry.commentMark} ${Date.now()}`;
    fs.writeFileSync(file, lines.with(at, edited).join('\n'));
    return wallMs(work);
  }

  let linesRun: number | undefined;
  async function runVerify(): Promise<void> {
    const command = [process.execPath, path.resolve('dist/cli.js'), 'verify', '--json'];
    const result = JSON.parse(await run(command, root, { ...process.env, SIGNOFF_HOME: home })) as RunResult;
    linesRun = result.changedLines?.run;
  }

  const plain = await timeAfterEdit(() => run(['sh', '-c', testCommandOf(project)], root, process.env));
  const first = await timeAfterEdit(runVerify);
  const later = await timeAfterEdit(runVerify);
  return { plain, first, later, linesRun };
}

export async function verify(fixtures: Fixtures): Promise<Figures> {
  for (const project of REAL_PROJECTS) await checkOut(project);
  const timings: Timing[] = [];
  for (const project of REAL_PROJECTS) timings.push(await timeProject(project, fixtures.folder()));

  const withMedian = (figure: (timing: Timing) => number): number[] => [
    ...timings.map(figure),
    median(timings.map(figure)),
  ];
  const first = withMedian((timing) => timing.first / timing.plain);
  const later = withMedian((timing) => timing.later / timing.plain);
  return figureTable(
    [...REAL_PROJECTS.map(labelOf), 'Median'],
    [
      { label: 'One plain run, s', values: withMedian(({ plain }) => plain / 1000), digits: 1 },
      { label: 'First `verify`, × plain', values: first, digits: 2, target: atMost(2.5, first.at(-1)!) },
      { label: 'Later `verify`, × plain', values: later, digits: 2, target: atMost(1.5, later.at(-1)!) },
      { label: 'Changed lines seen to run', values: timings.map(({ linesRun }) => linesRun) },
    ],
  );
}
