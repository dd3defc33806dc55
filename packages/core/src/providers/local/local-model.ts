import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { SetupError } from '../../errors.js';
import type { Model } from '../../models/model.js';
import { findProgram } from '../../system/program.js';
import type { ModelOptions } from '../registry/options.js';

const PROGRAM = process.platform === 'win32' ? 'llama-server.exe' : 'llama-server';
const HUB_REPOSITORY = /^\w[\w.-]*\/\w[\w.-]*(:[\w.-]+)?$/;

const isFile = (file: string): boolean => statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;

function findServer(searchPath?: string): string {
  const program = findProgram(PROGRAM, searchPath);
  if (program) return program;
  throw new SetupError(
    'A local: model needs llama-server on PATH. Install llama.cpp with "brew install llama.cpp", ' +
      '"winget install llama.cpp" or "conda install -c conda-forge llama.cpp".',
  );
}

function weightArguments(source: string): string[] {
  const file = path.resolve(source.replace(/^~(?=\/)/, homedir()));
  if (isFile(file)) return ['-m', file];
  if (HUB_REPOSITORY.test(source) && !/\.gguf$/i.test(source)) return ['-hf', source];
  throw new SetupError(
    `There is no model file at ${file}. Write local:PATH.gguf, or local:OWNER/REPO for GGUF weights on Hugging Face.`,
  );
}

/** A model that llama-server runs on this machine, started by the first call. */
export function localModel(options: ModelOptions): Model {
  const { id, env = process.env } = options;
  const command = [findServer(env.PATH ?? env.Path), ...weightArguments(id.slice('local:'.length))];
  return {
    id,
    async generate(request, context) {
      const { serverFor } = await import('./llama-server.js');
      return serverFor(command, env).generate(options, request, context);
    },
    hasPrice: () => Promise.resolve(true),
  };
}
