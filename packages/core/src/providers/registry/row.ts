import * as z from 'zod';

const dollars = z.number().nonnegative();
const variable = z.string().regex(/^[A-Z_][A-Z\d_]*$/, 'Give the name of a variable, in capitals, not its value');

export const priceSchema = z
  .strictObject({ input: dollars, output: dollars, cached: dollars.optional() })
  .describe('US dollars per million tokens');

export const effortSchema = z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max']);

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
    contextWindow: z.int().positive().describe("The models' context window, in tokens"),
    wire: z
      .enum(['chat', 'responses', 'messages'])
      .describe("Chat Completions, the Responses API or Anthropic's Messages"),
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

export type Effort = z.infer<typeof effortSchema>;
export type Price = z.infer<typeof priceSchema>;
export type ProviderRow = z.infer<typeof providerRowSchema>;
export type Providers = Record<string, ProviderRow>;

/** How to ask for prompt caching: with `prompt_cache_key`, or with `cache_control` on the request or on its last block. */
export type Caching = 'none' | 'key' | 'request' | 'last_block';

/** A row, with the quirks that only built-in providers have. */
export interface Row extends ProviderRow {
  /** The path to add when the address is a bare host. */
  path?: string;
  /** Holds the region that replaces the one in `baseURL`. */
  region?: { variable: string; default: string };
  /** The key goes only in `x-api-key`, and not as a bearer token too. */
  noBearer?: boolean;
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
  /** Default: `request` on the Messages wire, and otherwise `none`, as most providers cache unasked. */
  cache?: (model: string) => Caching;
  /** The fields that set the effort over Chat Completions, where they are not `reasoning_effort`. */
  effortFields?: (effort: Effort) => Record<string, unknown>;
  /** False where `stream_options` is refused. */
  streamUsage?: boolean;
  /** Mistral's chat template: call ids are nine letters or digits, and a user's message cannot follow a result. */
  mistralTemplate?: boolean;
  /** A 429 that speaks of quota is a limit on tokens a minute, not an empty account. */
  quotaIsRateLimit?: boolean;
  /** Sent with a replayed call that another model made, where each call must carry a signature. */
  unsignedCall?: Record<string, unknown>;
}
