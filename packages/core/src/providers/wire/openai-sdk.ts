import type { Sdk, SdkOptions } from './wire.js';

export async function openaiSdk(options: SdkOptions): Promise<Sdk> {
  const { OpenAI } = await import('openai');
  return new OpenAI(options);
}
