import type { XmlElement } from '@rgrove/parse-xml';
import type { Report, ReportedTest } from '../contracts/results.js';

/** Runners copy colour codes into their reports, which XML forbids. */
const FORBIDDEN = /(?![\t\r\n])\p{Cc}|&#(x0*1b|0*27);/giu;

type Attributes = Readonly<Record<string, string | undefined>>;
type Identify = (testcase: Attributes) => Pick<ReportedTest, 'file' | 'name'>;

const byClassAndName: Identify = ({ classname, name }) => ({ name: [classname, name].filter(Boolean).join('::') });

/** Any JUnit XML. Only the `testcase` elements count: the totals in headers are often wrong. */
export async function parseJunit(text: string, identify = byClassAndName): Promise<Report> {
  // The file was made, and the runner ended before it wrote anything.
  if (text === '') return { tests: [], complete: false };
  const { parseXml } = await import('@rgrove/parse-xml');
  const { root } = parseXml(text.replace(FORBIDDEN, ''), { ignoreUndefinedEntities: true });
  return { tests: root ? testsIn(root, identify) : [], complete: true };
}

function testsIn(element: XmlElement, identify: Identify): ReportedTest[] {
  const children = element.children.filter((node): node is XmlElement => node.type === 'element');
  if (element.name !== 'testcase') return children.flatMap((child) => testsIn(child, identify));

  const { status = '' } = element.attributes;
  const test = identify(element.attributes);
  const failure = children.find((child) => child.name === 'failure' || child.name === 'error');
  if (failure) {
    const { message } = failure.attributes;
    return [
      { ...test, status: 'failed', message: failure.text.trim() || message, broken: message === 'collection failure' },
    ];
  }
  const skipped = children.some((child) => child.name === 'skipped') || /^(notrun|disabled)$/.test(status);
  return [{ ...test, status: skipped ? 'skipped' : 'passed' }];
}
