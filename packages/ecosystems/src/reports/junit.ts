import type { XmlElement } from '@rgrove/parse-xml';
import type { Report, ReportedTest } from '../contracts/results.js';

/** Runners copy colour codes into their reports, which XML forbids. */
const FORBIDDEN = /(?![\t\r\n])\p{Cc}|&#(x0*1b|0*27);/giu;

type Attributes = Readonly<Record<string, string | undefined>>;
/** Corrects a test for what is particular to one runner. `fault` is the test's `failure` or `error` element. */
type Dialect = (testcase: Attributes, test: ReportedTest, fault?: Attributes) => ReportedTest;

/** Any JUnit XML. Only the `testcase` elements count: the totals in headers are often wrong. */
export async function parseJunit(text: string, dialect: Dialect = (_, test) => test): Promise<Report> {
  // The file was made, and the runner ended before it wrote anything.
  if (text === '') return { tests: [], complete: false };
  const { parseXml } = await import('@rgrove/parse-xml');
  const { root } = parseXml(text.replace(FORBIDDEN, ''), { ignoreUndefinedEntities: true });
  return { tests: root ? testsIn(root, dialect) : [], complete: true };
}

function testsIn(element: XmlElement, dialect: Dialect): ReportedTest[] {
  const children = element.children.filter((node): node is XmlElement => node.type === 'element');
  if (element.name !== 'testcase') return children.flatMap((child) => testsIn(child, dialect));

  const { classname, name, status = '' } = element.attributes;
  const fault = children.find((child) => child.name === 'failure' || child.name === 'error');
  const skipped = children.some((child) => child.name === 'skipped') || /^(notrun|disabled)$/.test(status);
  const test: ReportedTest = {
    name: [classname, name].filter(Boolean).join('::'),
    status: skipped ? 'skipped' : 'passed',
  };
  if (!fault) return [dialect(element.attributes, test)];

  const { message } = fault.attributes;
  const failure = { message: fault.text.trim() || message, broken: message === 'collection failure' };
  return [dialect(element.attributes, { ...test, ...failure, status: 'failed' }, fault.attributes)];
}
