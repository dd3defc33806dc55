type Attributes = Record<string, string | number | boolean | undefined>;

// Where an OpenTelemetry SDK registers itself. Until one has, spans would go nowhere, so the API is not even loaded.
const REGISTERED = Symbol.for('opentelemetry.js.api.1');

/** Runs `work` in a span named by the GenAI conventions. Attributes carry names and counts, never content. */
export function traced<T>(
  operation: 'invoke_workflow' | 'invoke_agent' | 'chat' | 'execute_tool',
  name: string,
  attributes: Attributes,
  work: () => Promise<T>,
  describe?: (result: T) => Attributes,
): Promise<T> {
  if (!(REGISTERED in globalThis)) return work();
  return import('@opentelemetry/api').then(({ trace, SpanKind, SpanStatusCode }) => {
    const options = {
      kind: operation === 'chat' ? SpanKind.CLIENT : SpanKind.INTERNAL,
      attributes: { 'gen_ai.operation.name': operation, ...attributes },
    };
    return trace.getTracer('signoff').startActiveSpan(`${operation} ${name}`, options, async (span) => {
      try {
        const result = await work();
        span.setAttributes(describe?.(result) ?? {});
        return result;
      } catch (error) {
        span.setAttribute('error.type', error instanceof Error ? error.name : '_OTHER');
        span.setStatus({ code: SpanStatusCode.ERROR });
        throw error;
      } finally {
        span.end();
      }
    });
  });
}
