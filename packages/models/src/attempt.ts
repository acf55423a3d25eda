import type { Egress, EgressPolicy, OutboundRequest } from '@bpms/egress';
import { isProblem } from '@bpms/kernel';
import { Refusal } from './failures.ts';
import { TextReceiver } from './text-receiver.ts';

/** One call through the egress guard. It knows why the call failed, whatever an SDK makes of that. */
export class Attempt {
  readonly #egress: Egress;
  readonly #policy: EgressPolicy;
  readonly #signal: AbortSignal;

  #answering = false;
  failure: unknown;

  constructor(egress: Egress, policy: EgressPolicy, signal: AbortSignal) {
    this.#egress = egress;
    this.#policy = policy;
    this.#signal = signal;
  }

  /** Whether another attempt may succeed and cannot repeat any of the answer. */
  get mayRetry(): boolean {
    const { failure } = this;
    if (failure instanceof Refusal) return failure.status === 408 || failure.status === 429 || failure.status >= 500;
    return !this.#answering && isProblem(failure, 'egress.unreachable');
  }

  /** Whether the provider may have worked on the request, and so charges for it. */
  get isCharged(): boolean {
    if (this.failure instanceof Refusal || this.mayRetry) return false;
    return this.#answering || this.#signal.aborted;
  }

  /** For an SDK that reads the whole answer itself. */
  async fetch(input: string | URL | Request, init?: RequestInit): Promise<Response> {
    try {
      const response = await this.#egress.fetcher(this.#policy)(input, { ...init, signal: this.#signal });
      if (!response.ok) throw new Refusal(response.status, response.headers.get('retry-after'), await response.text());
      this.#answering = true;
      return response;
    } catch (error) {
      throw (this.failure = error);
    }
  }

  /** Hands `onRead` the text of each network read, until the response ends or `onRead` returns true. */
  stream(request: OutboundRequest, onRead: (text: string) => boolean): Promise<void> {
    const receiver = new TextReceiver(onRead);
    receiver.transfer = this.#egress.send({ ...request, signal: this.#signal }, this.#policy, receiver);
    return this.#follow(receiver);
  }

  /** Apart from `stream`, so that an open stream does not hold on to its request. */
  async #follow(receiver: TextReceiver): Promise<void> {
    try {
      await receiver.done;
    } catch (error) {
      throw (this.failure = error);
    } finally {
      this.#answering = receiver.status !== 0;
    }
  }
}
