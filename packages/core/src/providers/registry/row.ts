import * as z from 'zod';

const dollars = z.number().nonnegative();
const variable = z.string().regex(/^[A-Z_][A-Z\d_]*$/, 'Give the name of a variable, in capitals, not its value');

export const priceSchema = z
  .strictObject({ input: dollars, output: dollars, cached: dollars.optional() })
  .describe('US dollars per million tokens');

export const providerRowSchema = z
  .strictObject({
    baseURL: z.string().describe('The address that comes before /chat/completions'),
    urlVariable: variable.describe('An environment variable that overrides baseURL'),
    keyVariable: variable.describe('The environment variable that holds the key'),
    keyOptional: z.boolean().describe('Whether the server may be used with no key'),
    headers: z.record(z.string(), z.string()).describe('Sent with every request'),
    cheap: z.string().min(1).describe('The default model of the supervisor'),
    strong: z.string().min(1).describe('The default model of the other roles'),
    prices: z.record(z.string(), priceSchema).describe('Prices by model name'),
    wire: z.enum(['chat', 'responses']).describe('Chat Completions or the Responses API'),
    tools: z
      .enum(['native', 'text', 'constrained'])
      .describe('text: describe tools in the prompt; constrained: also have the server hold replies to their form'),
    strict: z.boolean().describe('Whether to send strict tool schemas'),
    forceTool: z.enum(['named', 'required', 'none']).describe('The strongest tool_choice that the server accepts'),
    temperature: z.boolean().describe('Whether the models accept a temperature'),
    reasoning: z.enum(['echo', 'always', 'never']).describe('When reasoning is sent back; always: even if empty'),
    body: z.record(z.string(), z.unknown()).describe('Extra fields for every request, such as reasoning_effort'),
  })
  .partial();

export type Price = z.infer<typeof priceSchema>;
export type ProviderRow = z.infer<typeof providerRowSchema>;
export type Providers = Record<string, ProviderRow>;

/** A row, with the quirks that only built-in providers have. */
export interface Row extends ProviderRow {
  /** The path to add when the address is a bare host. */
  path?: string;
  /** Headers whose values come from the environment. */
  headerVariables?: Record<string, string>;
  /** The provider's id in @pydantic/genai-prices. */
  catalog?: string;
  /** Prices of models that the catalog lacks. */
  listPrices?: Record<string, Price>;
  /** Replies say what they cost. */
  reportsCost?: boolean;
  /** Free when it runs on this machine. */
  selfHosted?: boolean;
  /** What the server can hold a reply to: a JSON Schema, or a GBNF grammar. */
  constraint?: 'schema' | 'grammar';
  /** Strict schemas hold only with parallel calls off. */
  strictIsSerial?: boolean;
  /** Sent with a replayed call that another model made, where each call must carry a signature. */
  unsignedCall?: Record<string, unknown>;
}
