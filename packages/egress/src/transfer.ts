import { isProblem } from '@bpms/kernel';
import type { Dispatcher } from 'undici';
import { egressProblem } from './address-check.ts';

const DEFAULT_TIMEOUT_MS = 30_000;
const DEFAULT_MAX_BYTES = 10 * 1024 * 1024;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export interface EgressPolicy {
  /** Allows http and addresses that are not public. Only an operator's setting may turn it on. */
  allowPrivate?: boolean;
  /** For the whole call, the answer's body included. 30 seconds by default. */
  timeoutMs?: number;
  /** Of the answer's body. 10 MiB by default. */
  maxBytes?: number;
}

export interface OutboundRequest {
  url: string | URL;
  method: string;
  headers: Record<string, string>;
  /** Parts need a content-length header, and are not kept once they are sent. */
  body?: string | Uint8Array | Iterable<Uint8Array>;
  signal?: AbortSignal;
}

export type ResponseHeaders = Record<string, string | string[] | undefined>;

/** An error thrown by `onStart` or `onData` ends the transfer. Exactly one of `onEnd` and `onError` is called. */
export interface Receiver {
  onStart(status: number, headers: ResponseHeaders): void;
  onData(chunk: Buffer): void;
  onEnd(): void;
  /** Gets an `egress.*` problem, the signal's reason, or what ended the transfer from this side. */
  onError(error: unknown): void;
}

/** One request and its answer, within the policy's bounds. A class, since thousands may be open at once. */
export class Transfer implements Dispatcher.DispatchHandler {
  readonly #receiver: Receiver;
  readonly #signal: AbortSignal | undefined;
  readonly #timer: NodeJS.Timeout;
  readonly #maxBytes: number;
  #controller: Dispatcher.DispatchController | undefined;
  #received = 0;
  #ended = false;

  constructor(receiver: Receiver, signal: AbortSignal | undefined, policy: EgressPolicy) {
    const { timeoutMs = DEFAULT_TIMEOUT_MS, maxBytes = DEFAULT_MAX_BYTES } = policy;
    this.#receiver = receiver;
    this.#signal = signal;
    this.#maxBytes = maxBytes;
    this.#timer = setTimeout(() => {
      this.cancel(egressProblem('egress.timed-out', `The server did not finish within ${timeoutMs / 1000} s.`));
    }, timeoutMs);
    signal?.addEventListener('abort', this.#onAbort);
  }

  /** False as long as no byte of the request can have reached the server. */
  get started(): boolean {
    return this.#controller !== undefined;
  }

  /** Closes the connection. It does nothing once the transfer has ended. */
  cancel(reason: unknown): void {
    if (!this.#end()) return;
    this.#controller?.abort(new Error('Cancelled'));
    this.#receiver.onError(reason);
  }

  pause(): void {
    this.#controller?.pause();
  }

  resume(): void {
    this.#controller?.resume();
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
    if (this.#ended) controller.abort(new Error('Cancelled'));
  }

  onResponseStart(_: unknown, status: number, headers: ResponseHeaders): void {
    if (status < 200 || this.#ended) return;
    try {
      if (REDIRECTS.has(status))
        throw egressProblem('egress.redirected', `The server answered with a redirect (${status}). Use the final URL.`);
      if (status > 599)
        throw egressProblem('egress.unreachable', `The server answered with no HTTP status (${status}).`);
      this.#receiver.onStart(status, headers);
    } catch (error) {
      this.cancel(error);
    }
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    if (this.#ended) return;
    try {
      this.#received += chunk.length;
      if (this.#received > this.#maxBytes)
        throw egressProblem('egress.too-large', `The server's answer is larger than ${this.#maxBytes} bytes.`);
      this.#receiver.onData(chunk);
    } catch (error) {
      this.cancel(error);
    }
  }

  onResponseEnd(): void {
    if (this.#end()) this.#receiver.onEnd();
  }

  onResponseError(_: unknown, error: Error): void {
    if (!this.#end()) return;
    const { code = error.name } = error as NodeJS.ErrnoException;
    this.#receiver.onError(
      isProblem(error) ? error : egressProblem('egress.unreachable', `The connection failed (${code}).`),
    );
  }

  readonly #onAbort = (): void => this.cancel(this.#signal?.reason);

  #end(): boolean {
    if (this.#ended) return false;
    this.#ended = true;
    clearTimeout(this.#timer);
    this.#signal?.removeEventListener('abort', this.#onAbort);
    return true;
  }
}

export type Send = (request: OutboundRequest, policy: EgressPolicy, receiver: Receiver) => Transfer;
