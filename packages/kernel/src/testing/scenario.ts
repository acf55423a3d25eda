import { envelop, streamName, systemOrigin, type DomainEvent, type Recorded } from '../events.ts';

interface Decider<S, C, E extends DomainEvent> {
  initial(): S;
  evolve(state: S, event: E, recorded: Recorded<E>): S;
  decide(state: S, command: C): readonly E[];
}

interface Outcome<E> {
  expectEvents(events: readonly E[]): void;
  expectProblem(code: string): void;
}

/** Returns `given`, for tests such as `given([started]).when(command).expectEvents([cancelled])`. */
export function scenario<S, C, E extends DomainEvent>({ initial, evolve, decide }: Decider<S, C, E>) {
  const fold = (history: readonly E[]): S =>
    envelop(systemOrigin('test'), history).reduce((state, envelope, revision) => {
      const place = { stream: streamName('scenario', 'test'), revision, position: String(revision).padStart(16, '0') };
      return evolve(state, envelope.event, { ...envelope, ...place });
    }, initial());

  return (history: readonly E[]) => ({
    when(command: C): Outcome<E> {
      const state = fold(history);
      return {
        expectEvents: (events) => expect(decide(state, command)).toEqual(events),
        expectProblem: (code) => expect(() => decide(state, command)).toThrow(expect.objectContaining({ code })),
      };
    },
  });
}
