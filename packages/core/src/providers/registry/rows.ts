import { SetupError } from '../../errors.js';
import { providerRowSchema, type Providers, type Row } from './row.js';

const OPENAI_PRICES = {
  'gpt-6.3-astra': { input: 8, cached: 0.4, output: 40 },
  'gpt-6.2-sol': { input: 2, cached: 0.1, output: 10 },
  'gpt-6.1-terra': { input: 1, cached: 0.05, output: 5 },
};

/** In the order in which keys are tried for the default models. */
const BUILT_IN: Record<string, Row> = {
  openai: {
    baseURL: 'https://api.openai.com/v1',
    urlVariable: 'OPENAI_BASE_URL',
    keyVariable: 'OPENAI_API_KEY',
    headerVariables: { 'openai-organization': 'OPENAI_ORG_ID', 'openai-project': 'OPENAI_PROJECT_ID' },
    cheap: 'gpt-6-luna',
    strong: 'gpt-6.2-sol',
    wire: 'responses',
    cache: () => 'key',
    catalog: 'openai',
    listPrices: OPENAI_PRICES,
  },
  anthropic: {
    baseURL: 'https://api.anthropic.com/v1',
    urlVariable: 'ANTHROPIC_BASE_URL',
    path: '/v1',
    keyVariable: 'ANTHROPIC_API_KEY',
    cheap: 'claude-haiku-5-5',
    strong: 'claude-sonnet-5-6',
    wire: 'messages',
    strict: false,
    forceTool: 'none',
    catalog: 'anthropic',
    listPrices: { 'claude-sonnet-5-6': { input: 2, cached: 0.2, output: 10 } },
  },
  gemini: {
    baseURL: 'https://generativelanguage.googleapis.com/v1beta/openai',
    urlVariable: 'GEMINI_BASE_URL',
    keyVariable: 'GEMINI_API_KEY',
    cheap: 'gemini-3.5-flash-lite',
    strong: 'gemini-3.8-flash',
    strict: false,
    unsignedCall: { extra_content: { google: { thought_signature: 'skip_thought_signature_validator' } } },
    catalog: 'google',
  },
  deepseek: {
    baseURL: 'https://api.deepseek.com',
    urlVariable: 'DEEPSEEK_BASE_URL',
    keyVariable: 'DEEPSEEK_API_KEY',
    cheap: 'deepseek-flash',
    strong: 'deepseek-v4-pro',
    strict: false,
    forceTool: 'none',
    reasoning: 'always',
    effortFields: (effort) => (effort === 'none' ? { thinking: { type: 'disabled' } } : { reasoning_effort: effort }),
    catalog: 'deepseek',
  },
  qwen: {
    baseURL: 'https://dashscope-intl.aliyuncs.com/compatible-mode/v1',
    urlVariable: 'DASHSCOPE_BASE_URL',
    keyVariable: 'DASHSCOPE_API_KEY',
    cheap: 'qwen3.8-flash',
    strong: 'qwen3.8-max',
    strict: false,
    forceTool: 'none',
    quotaIsRateLimit: true,
    effortFields: (effort) => (effort === 'none' ? { enable_thinking: false } : { reasoning_effort: effort }),
    listPrices: {
      'qwen3.8-flash': { input: 0.15, cached: 0.03, output: 0.47 },
      'qwen3.8-max': { input: 2, cached: 0.4, output: 6 },
    },
  },
  openrouter: {
    baseURL: 'https://openrouter.ai/api/v1',
    urlVariable: 'OPENROUTER_BASE_URL',
    keyVariable: 'OPENROUTER_API_KEY',
    cheap: 'openai/gpt-6-luna',
    strong: 'openai/gpt-6.2-sol',
    cache: (model) => (/^~?anthropic\//.test(model) ? 'request' : 'none'),
    effortFields: (effort) => ({ reasoning: { effort } }),
    reportsCost: true,
    catalog: 'openrouter',
    listPrices: { 'openai/gpt-6.2-sol': OPENAI_PRICES['gpt-6.2-sol'] },
  },
  azure: {
    urlVariable: 'AZURE_OPENAI_ENDPOINT',
    path: '/openai/v1',
    keyVariable: 'AZURE_OPENAI_API_KEY',
    cheap: 'gpt-6-luna',
    strong: 'gpt-6.2-sol',
    wire: 'responses',
    cache: () => 'key',
    strictIsSerial: true,
    catalog: 'azure',
    listPrices: OPENAI_PRICES,
  },
  bedrock: {
    baseURL: 'https://bedrock-runtime.us-east-1.amazonaws.com/anthropic/v1',
    urlVariable: 'BEDROCK_BASE_URL',
    region: { variable: 'AWS_REGION', default: 'us-east-1' },
    path: '/anthropic/v1',
    keyVariable: 'AWS_BEARER_TOKEN_BEDROCK',
    noBearer: true,
    headers: { 'anthropic-version': '2023-06-01' },
    cheap: 'global.anthropic.claude-haiku-5-5',
    strong: 'global.anthropic.claude-sonnet-5-5',
    wire: 'messages',
    cache: () => 'last_block',
    strict: false,
    forceTool: 'none',
    catalog: 'aws',
  },
  xai: {
    baseURL: 'https://api.x.ai/v1',
    urlVariable: 'XAI_BASE_URL',
    keyVariable: 'XAI_API_KEY',
    cheap: 'grok-4.3',
    strong: 'grok-4.7',
    strict: false,
    catalog: 'x-ai',
  },
  mistral: {
    baseURL: 'https://api.mistral.ai/v1',
    urlVariable: 'MISTRAL_BASE_URL',
    keyVariable: 'MISTRAL_API_KEY',
    cheap: 'mistral-small-2603',
    strong: 'mistral-medium-latest',
    cache: () => 'key',
    strict: false,
    reasoning: 'never',
    streamUsage: false,
    mistralTemplate: true,
    catalog: 'mistral',
  },
  groq: {
    baseURL: 'https://api.groq.com/openai/v1',
    urlVariable: 'GROQ_BASE_URL',
    keyVariable: 'GROQ_API_KEY',
    cheap: 'openai/gpt-oss-20b',
    strong: 'openai/gpt-oss-120b',
    strict: false,
    catalog: 'groq',
  },
  ollama: {
    baseURL: 'http://localhost:11434/v1',
    urlVariable: 'OLLAMA_HOST',
    constraint: 'schema',
    path: '/v1',
    keyVariable: 'OLLAMA_API_KEY',
    keyOptional: true,
    strict: false,
    forceTool: 'none',
    selfHosted: true,
  },
  llamacpp: {
    baseURL: 'http://localhost:8080/v1',
    urlVariable: 'LLAMACPP_BASE_URL',
    constraint: 'grammar',
    path: '/v1',
    keyVariable: 'LLAMA_API_KEY',
    keyOptional: true,
    strict: false,
    forceTool: 'required',
    selfHosted: true,
  },
  vllm: {
    baseURL: 'http://localhost:8000/v1',
    urlVariable: 'VLLM_BASE_URL',
    constraint: 'schema',
    path: '/v1',
    keyVariable: 'VLLM_API_KEY',
    keyOptional: true,
    selfHosted: true,
  },
};

export function registry(providers: Providers = {}): Map<string, Row> {
  const rows = new Map(Object.entries(BUILT_IN));
  for (const [name, given] of Object.entries(providers)) {
    if (name === 'local' || !/^[\w.-]+$/.test(name)) {
      throw new SetupError(`A provider cannot be called "${name}". Use letters, digits and dashes, but not "local".`);
    }
    const { data, error } = providerRowSchema.safeParse(given);
    if (error) {
      const problems = error.issues.map(({ path, message }) => `${['providers', name, ...path].join('.')}: ${message}`);
      throw new SetupError(problems.join('\n'));
    }
    // An address that the user wrote down wins over the built-in row's variable.
    rows.set(name, {
      ...rows.get(name),
      ...(data.baseURL ? { urlVariable: undefined, region: undefined } : {}),
      ...data,
    });
  }
  return rows;
}
