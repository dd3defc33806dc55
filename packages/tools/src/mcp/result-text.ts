import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/client';

function blockText(block: ContentBlock): string {
  switch (block.type) {
    case 'text':
      return block.text;
    case 'resource_link':
      return `[resource ${block.name}: ${block.uri}]`;
    case 'resource':
      return 'text' in block.resource ? block.resource.text : `[binary resource ${block.resource.uri}, not shown]`;
    default:
      return `[${block.type} of type ${block.mimeType}, not shown]`;
  }
}

/** What a model can read of a tool's result. */
export function resultText({ content, structuredContent }: CallToolResult): string {
  const parts = content.map(blockText);
  if (structuredContent !== undefined && !content.some(({ type }) => type === 'text')) {
    parts.push(JSON.stringify(structuredContent));
  }
  return parts.join('\n') || '(no output)';
}
