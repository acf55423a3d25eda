import { duration, isProblem, type Core, type Problem, type Stop } from '@bpms/kernel';
import { problem } from './problems.ts';

const TOPIC = 'live-turns';

export interface Reader {
  onText(text: string): void;
  /** With no problem, the turn is stored. */
  onEnd(failure?: Problem): void;
}

/** A turn of this gateway, which outlives its readers' connections by a grace period. */
export interface LiveTurn {
  /** Gives the reader the answer from `offset` on, then the end. The result detaches it. */
  attach(reader: Reader, offset?: number): () => void;
  push(text: string): void;
  /** Resolves when the turn has a reader, and rejects if it is cancelled first. */
  attended(): Promise<void>;
  end(failure?: Problem): void;
}

/** Names a running turn: a given one, or the conversation's latest. */
export interface TurnAddress {
  stream: string;
  turnId?: string;
}

export interface LiveTurns {
  open(stream: string, turnId: string, cancel: (reason: Problem) => void): LiveTurn;
  /** Reads a turn of any gateway to its end. Rejects with the turn's failure, or `agent.turn-not-found`. */
  follow(
    address: TurnAddress,
    offset: number,
    signal: AbortSignal,
    on: { found(turnId: string): void; text(text: string): void },
  ): Promise<void>;
  /** Resolves once the turn has ended with nothing kept. One that was stored first gives `agent.turn-not-found`. */
  cancel(address: TurnAddress): Promise<void>;
  serve(): Promise<Stop>;
}

interface Entry extends LiveTurn {
  turnId: string;
  hasEnded(): boolean;
  cancel(reason: Problem): void;
}
type Request = TurnAddress & ({ offset: number } | { cancel: true });
type Progress = { turnId: string } | { text: string };

const notRunning = (): Problem => problem('agent.turn-not-found', 'No such turn is running.');

/** An append that has begun cannot be called back, so only the turn's end tells whether a cancel came in time. */
async function cancelToItsEnd(turn: Entry): Promise<void> {
  turn.cancel(problem('agent.cancelled', 'The turn was cancelled.'));
  const failure = await new Promise<Problem | undefined>((onEnd) => turn.attach({ onText: () => undefined, onEnd }));
  if (!failure) throw notRunning();
  if (failure.code === 'core.outcome-unknown') throw failure;
}

export function createLiveTurns({ settings, exchange, mode }: Core): LiveTurns {
  const graceMs = settings.file('agent.reattach-grace', duration.prefault('10s'));
  const byStream = new Map<string, Entry[]>();
  const find = ({ stream, turnId, ...request }: Request): Entry | undefined =>
    byStream
      .get(stream)
      ?.findLast((turn) => (!turnId || turn.turnId === turnId) && !('cancel' in request && turn.hasEnded()));

  function open(stream: string, turnId: string, cancelRun: (reason: Problem) => void): LiveTurn {
    const readers = new Set<Reader>();
    let answer = '';
    let grace: NodeJS.Timeout | undefined;
    let waiting: { resolve(): void; reject(reason: Problem): void } | undefined;
    let cancelled: Problem | undefined;
    let ended: { failure?: Problem } | undefined;

    function forget(): void {
      const others = byStream.get(stream)?.filter((other) => other !== turn);
      if (others?.length) byStream.set(stream, others);
      else byStream.delete(stream);
    }

    const turn: Entry = {
      turnId,
      hasEnded: () => ended !== undefined,
      attach(reader, offset = 0) {
        if (offset < answer.length) reader.onText(answer.slice(offset));
        if (ended) {
          reader.onEnd(ended.failure);
          return () => undefined;
        }
        readers.add(reader);
        clearTimeout(grace);
        waiting?.resolve();
        return () => {
          if (!readers.delete(reader) || readers.size > 0) return;
          grace = setTimeout(() => turn.cancel(problem('agent.cancelled', 'Nobody came back to the turn.')), graceMs);
        };
      },
      push(text) {
        answer += text;
        for (const reader of readers) reader.onText(text);
      },
      async attended() {
        if (cancelled) throw cancelled;
        if (readers.size === 0) await new Promise<void>((resolve, reject) => (waiting = { resolve, reject }));
      },
      cancel(reason) {
        cancelled ??= reason;
        cancelRun(reason);
        waiting?.reject(reason);
      },
      end(failure) {
        ended = { failure };
        clearTimeout(grace);
        // A stored turn can be read from the log. A failure is kept for a reader who is still on the way back.
        if (failure && !cancelled) setTimeout(forget, graceMs).unref();
        else forget();
        const last = [...readers];
        readers.clear();
        for (const reader of last) reader.onEnd(failure);
      },
    };
    byStream.set(stream, [...(byStream.get(stream) ?? []), turn]);
    return turn;
  }

  async function ask(request: Request, signal?: AbortSignal, onProgress?: (progress: Progress) => void): Promise<void> {
    // With one process there is nobody else to wait for.
    if (mode === 'embedded' && !find(request)) throw notRunning();
    try {
      await exchange.request(TOPIC, request, { toOwner: true, signal, onProgress });
    } catch (error) {
      throw isProblem(error, 'core.not-found') ? notRunning() : error;
    }
  }

  return {
    open,
    follow: (address, offset, signal, on) =>
      ask({ ...address, offset }, signal, (progress) =>
        'text' in progress ? on.text(progress.text) : on.found(progress.turnId),
      ),
    cancel: (address) => ask({ ...address, cancel: true }),
    serve: () =>
      exchange.serveOwned<Request, Progress>(
        TOPIC,
        (request) => find(request) !== undefined,
        (request, { report, signal }) =>
          new Promise<void>((resolve, reject) => {
            const turn = find(request);
            if (!turn) return reject(notRunning());
            if ('cancel' in request) return resolve(cancelToItsEnd(turn));
            report({ turnId: turn.turnId });
            const reader: Reader = {
              onText: (text) => report({ text }),
              onEnd: (failure) => (failure ? reject(failure) : resolve()),
            };
            const detach = turn.attach(reader, request.offset);
            signal.addEventListener('abort', () => resolve(detach()));
          }),
      ),
  };
}
