import type { ModelRequest } from '../models/model.js';
import type { Endpoint } from './registry/endpoint.js';
import { chat } from './wire/chat-request.js';
import { Replay } from './wire/replay.js';
import { responses } from './wire/responses-request.js';
import { forcedAsText, withToolsAsText } from './wire/text-tools.js';
import type { Features, Wire } from './wire/wire.js';

/** One way of speaking to one model, with the bytes of all that was already said in it. */
export class Dialect {
  readonly features: Features;
  readonly concessions: number;
  readonly wire: Wire;
  /** Marks the echoes that this model, and no other, gets back. */
  readonly author: string;
  readonly #replay: Replay;
  readonly #toolsAsText: boolean;

  constructor(endpoint: Endpoint, features: Features, concessions = 0) {
    this.features = features;
    this.concessions = concessions;
    this.wire = features.wire === 'chat' ? chat : responses;
    this.author = `${features.wire} ${endpoint.url.host}${endpoint.url.pathname} ${endpoint.model}`;
    this.#toolsAsText = endpoint.row.tools === 'text';
    this.#replay = new Replay(this.wire, { ...features, model: endpoint.model, row: endpoint.row }, this.author);
  }

  body(request: ModelRequest): Buffer {
    if (!this.#toolsAsText) return this.#replay.body(request);
    const forced = this.features.forceTool !== 'none' && request.tools.find(({ name }) => name === request.forceTool);
    return this.#replay.body(withToolsAsText(request), forced && this.wire === chat ? forcedAsText(forced) : undefined);
  }
}
