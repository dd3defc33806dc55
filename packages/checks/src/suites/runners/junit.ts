import type { XmlElement } from '@rgrove/parse-xml';
import type { Report, ReportedTest } from '../results.js';

/** Any JUnit XML. Only the `testcase` elements count: the totals in headers are often wrong. */
export async function parseJunit(text: string): Promise<Report> {
  const { parseXml, XmlElement } = await import('@rgrove/parse-xml');
  const children = (parent: XmlElement): XmlElement[] => parent.children.filter((node) => node instanceof XmlElement);
  const read = (element: XmlElement): ReportedTest[] => {
    if (element.name !== 'testcase') return children(element).flatMap(read);
    const { classname, name, status: stated } = element.attributes;
    const failure = children(element).find((child) => child.name === 'failure' || child.name === 'error');
    const skipped =
      children(element).some((child) => child.name === 'skipped') || /^(notrun|disabled)$/.test(stated ?? '');
    return [
      {
        name: [classname, name].filter(Boolean).join('::'),
        status: failure ? 'failed' : skipped ? 'skipped' : 'passed',
        message: failure && (failure.text.trim() || failure.attributes.message),
        broken: failure?.attributes.message === 'collection failure',
      },
    ];
  };
  // Runners copy colour codes into their reports, which XML forbids.
  const legal = text.replace(/(?![\t\r\n])\p{Cc}|&#(x0*1b|0*27);/giu, '');
  const { root } = parseXml(legal, { ignoreUndefinedEntities: true });
  return { tests: root ? read(root) : [], complete: true };
}
