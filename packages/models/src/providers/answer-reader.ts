import { createParser } from 'eventsource-parser';
import type { ModelStep } from '../chat-model.ts';

/** Finds the events in a stream's text. */
type Framing = (onData: (data: string) => void) => { feed(text: string): void };

/** A ping's data need not be JSON. */
const serverEvents: Framing = (onData) =>
  createParser({ onEvent: ({ event, data }) => event !== 'ping' && onData(data) });

export const jsonLines: Framing = (onData) => {
  let rest = '';
  return {
    feed(text) {
      const lines = text.split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      for (const line of lines) onData(line.trim());
    },
  };
};

/** Folds a provider's stream of JSON events into a step, and passes on the text of each network read in one piece. */
export abstract class AnswerReader<Event> {
  readonly #onText: (text: string) => void;
  readonly #framing: ReturnType<Framing>;
  #text = '';
  #unsent = '';
  /** The stream has said that nothing more will come. */
  protected done = false;

  constructor(onText: (text: string) => void, framing = serverEvents) {
    this.#onText = onText;
    this.#framing = framing((data) => this.#onData(data));
  }

  protected abstract onEvent(event: Event): void;
  /** Throws unless the answer is whole. */
  protected abstract toStep(text: string): ModelStep;

  protected write(text: string): void {
    this.#unsent += text;
  }

  /** Returns true once the stream is done. */
  read(text: string): boolean {
    this.#framing.feed(text);
    const fresh = this.#unsent;
    this.#unsent = '';
    this.#text += fresh;
    if (fresh) this.#onText(fresh);
    return this.done;
  }

  finish(): ModelStep {
    // Some servers leave out the blank line after their last event.
    if (!this.done) this.read('\n\n');
    return this.toStep(this.#text);
  }

  #onData(data: string): void {
    if (data.startsWith('[DONE]')) this.done = true;
    if (this.done || !data) return;
    const event = JSON.parse(data) as Event & { error?: string | { message?: string } };
    if (event.error) throw new Error(typeof event.error === 'string' ? event.error : event.error.message);
    this.onEvent(event);
  }
}
