import { fork } from 'node:child_process';

export type Api = Record<string, (input: never) => unknown>;
type Answer = { value: unknown } | { error: string };

export interface Child<Methods extends Api> {
  /** One call at a time. */
  call<Name extends keyof Methods>(
    name: Name,
    ...input: Parameters<Methods[Name]>
  ): Promise<Awaited<ReturnType<Methods[Name]>>>;
  stop(): void;
}

/** No keys, no proxies and no telemetry: a child can reach only the address that it is given. */
export const CLEAN_ENV = {
  PATH: process.env.PATH,
  HOME: process.env.HOME,
  TMPDIR: process.env.TMPDIR,
  DO_NOT_TRACK: '1',
  LANGSMITH_TRACING: 'false',
  MASTRA_TELEMETRY_DISABLED: '1',
  MASTRA_OFFLINE: '1',
  OPENAI_AGENTS_DISABLE_TRACING: '1',
};

/** Starts a program that calls `serve`. With BENCH_PROFILE=FOLDER, it leaves a CPU profile there. */
export function startChild<Methods extends Api>(file: string): Child<Methods> {
  const folder = process.env.BENCH_PROFILE;
  const execArgv = folder ? ['--cpu-prof', `--cpu-prof-dir=${folder}`] : [];
  const child = fork(file, { env: CLEAN_ENV, execArgv, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  let settle = (_answer: Answer): void => {};
  child.on('message', (answer: Answer) => settle(answer));
  child.on('error', ({ message }) => settle({ error: message }));
  child.on('exit', (code, signal) => settle({ error: `it ended with ${code ?? signal}` }));
  return {
    call: (name, ...input) =>
      new Promise((resolve, reject) => {
        settle = (answer) =>
          'error' in answer ? reject(new Error(`${file}: ${answer.error}`)) : resolve(answer.value as never);
        child.send({ name, input: input[0] });
      }),
    stop() {
      if (child.connected) child.disconnect();
    },
  };
}

/** Answers the parent's calls, and ends when the parent does. */
export function serve(api: Api): void {
  const answer = async ({ name, input }: { name: string; input: never }): Promise<unknown> => api[name]?.(input);
  process.on('disconnect', () => process.exit());
  process.on('message', (call: { name: string; input: never }) => {
    answer(call).then(
      (value) => process.send?.({ value }),
      (error: Error) => process.send?.({ error: error.stack ?? String(error) }),
    );
  });
}
