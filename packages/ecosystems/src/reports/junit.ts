import type { XmlElement } from '@rgrove/parse-xml';
import type { Report, ReportedTest } from '../contracts/results.js';

/** Runners copy colour codes into their reports, which XML forbids. */
const FORBIDDEN = /(?![\t\r\n])\p{Cc}|&#(x0*1b|0*27);/giu;

/** Any JUnit XML. Only the `testcase` elements count: the totals in headers are often wrong. */
export async function parseJunit(text: string): Promise<Report> {
  const { parseXml } = await import('@rgrove/parse-xml');
  const { root } = parseXml(text.replace(FORBIDDEN, ''), { ignoreUndefinedEntities: true });
  return { tests: root ? testsIn(root) : [], complete: true };
}

function testsIn(element: XmlElement): ReportedTest[] {
  const children = element.children.filter((node): node is XmlElement => node.type === 'element');
  if (element.name !== 'testcase') return children.flatMap(testsIn);

  const { classname, name: ownName, status = '' } = element.attributes;
  const name = [classname, ownName].filter(Boolean).join('::');
  const failure = children.find((child) => child.name === 'failure' || child.name === 'error');
  if (failure) {
    const { message } = failure.attributes;
    return [
      { name, status: 'failed', message: failure.text.trim() || message, broken: message === 'collection failure' },
    ];
  }
  const skipped = children.some((child) => child.name === 'skipped') || /^(notrun|disabled)$/.test(status);
  return [{ name, status: skipped ? 'skipped' : 'passed' }];
}
