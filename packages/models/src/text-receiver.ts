import type { Receiver, ResponseHeaders, Transfer } from '@bpms/egress';
import { Refusal } from './failures.ts';

/** How long a server may keep its response open after its last event. */
const LINGER_MS = 1000;
const nextMicrotask = Promise.resolve();

/** Joins the HTTP chunks of one network read, of which there is one per token, into a single text. */
export class TextReceiver implements Receiver {
  readonly #onRead: (text: string) => boolean;
  readonly #decoder = new TextDecoder();
  #chunks: Buffer[] = [];
  #retryAfter: string | undefined;
  #linger: NodeJS.Timeout | undefined;
  #open = true;
  #settled = false;
  #resolve!: () => void;
  #reject!: (error: unknown) => void;
  readonly done = new Promise<void>((resolve, reject) => {
    this.#resolve = resolve;
    this.#reject = reject;
  });
  status = 0;
  transfer: Transfer | undefined;

  /** `onRead` returns true once it has the whole answer. */
  constructor(onRead: (text: string) => boolean) {
    this.#onRead = onRead;
  }

  onStart(status: number, headers: ResponseHeaders): void {
    this.status = status;
    this.#retryAfter = headers['retry-after']?.toString();
  }

  onData(chunk: Buffer): void {
    if (this.#chunks.push(chunk) === 1 && this.status < 300) void nextMicrotask.then(() => this.#flush());
  }

  onEnd(): void {
    this.#open = false;
    clearTimeout(this.#linger);
    if (this.status >= 300) this.#reject(new Refusal(this.status, this.#retryAfter, this.#take()));
    else this.#flush();
  }

  onError(error: unknown): void {
    this.#settled = true;
    this.#reject(error);
  }

  #take(): string {
    const chunks = this.#chunks;
    this.#chunks = [];
    return this.#decoder.decode((chunks.length === 1 && chunks[0]) || Buffer.concat(chunks), { stream: true });
  }

  #flush(): void {
    if (this.#settled) return;
    try {
      if (!this.#onRead(this.#take()) && this.#open) return;
      this.#settled = true;
      this.#resolve();
      if (this.#open) this.#linger = setTimeout(() => this.transfer?.cancel(undefined), LINGER_MS);
    } catch (error) {
      this.onError(error);
      this.transfer?.cancel(error);
    }
  }
}
