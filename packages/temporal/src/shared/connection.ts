import { SetupError, messageOf, oneLine, redactor } from '@signoff/core';
import { type ClientConnectConfig, loadClientConnectConfig } from '@temporalio/envconfig';

export interface TemporalServer {
  address: string;
  taskQueue?: string;
}

export const TASK_QUEUE = 'signoff';

type Settings = ClientConnectConfig['connectionOptions'];

function configuration(): ClientConnectConfig {
  try {
    return loadClientConnectConfig();
  } catch (error) {
    // The first line only: the rest of a TOML error quotes the file, which may hold a key.
    const [cause] = messageOf(error).split('\n');
    throw new SetupError(`Temporal's settings cannot be read: ${cause}. Check the TEMPORAL_* variables and profile.`);
  }
}

/** The namespace, TLS and the API key come from Temporal's own TEMPORAL_* variables and temporal.toml. */
export async function connectTo<Connection>(
  { address }: TemporalServer,
  connect: (settings: Settings) => Promise<Connection>,
): Promise<{ connection: Connection; namespace: string }> {
  if (!/^([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?$/i.test(address))
    throw new SetupError('--temporal takes HOST:PORT, such as localhost:7233. For TLS, set TEMPORAL_TLS=true.');
  const { connectionOptions, namespace = 'default' } = configuration();
  try {
    return { connection: await connect({ ...connectionOptions, address }), namespace };
  } catch (error) {
    const cause = redactor([String(connectionOptions.apiKey ?? '')])(messageOf(error));
    throw new SetupError(
      `Cannot reach Temporal at ${address}: ${oneLine(cause, 300)}. Check the address and the TEMPORAL_* variables, or start a server with: temporal server start-dev`,
    );
  }
}
