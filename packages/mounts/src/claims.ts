import type { Profiles } from '@bpms/identity';
import {
  coreProblem,
  envelop,
  isProblem,
  NO_STREAM,
  pause,
  Problem,
  seal,
  streamName,
  toProblem,
  unseal,
  type Core,
  type ProblemBody,
  type ToolContext,
} from '@bpms/kernel';
import type { Limits } from './spec.ts';
import type { CallResult } from './upstream.ts';

const KEPT_BYTES = 500_000;
const POLL_MS = 100;
/** Time for the sender to write the outcome after its deadline. */
const GRACE_MS = 2000;
const NOT_KEPT: CallResult = { result: null, text: 'The call succeeded earlier. Its result was not kept.' };

type Outcome = { output: CallResult } | { failure: ProblemBody };
type CallEvent =
  | { type: 'MountCallClaimed'; until: number }
  | { type: 'MountCallNotSent' }
  /** Sealed under the caller's own key, which erasure destroys. */
  | { type: 'MountCallEnded'; sealed?: string };

const unknown = (reason: string): Problem =>
  coreProblem('core.outcome-unknown', `${reason} The call may have taken effect. Find out before making it again.`);

/** Sends the mutation of a command at most once, on any replica. A repeat of the command gets the first outcome. */
export function callClaims(
  { log, logger }: Core,
  profiles: Profiles,
  limits: Limits,
): (context: ToolContext, send: () => Promise<CallResult>) => Promise<CallResult> {
  return async ({ caller, origin }, send) => {
    const stream = streamName('mountcall', origin.tenant, origin.commandId);
    const append = (revision: number, event: CallEvent): Promise<number> =>
      log.append(stream, revision, envelop(origin, [event]));
    const key = await profiles.personKey(caller.tenant, caller.userId);

    async function attempt(claim: number): Promise<Outcome> {
      const outcome: Outcome = await send().then(
        (output) => ({ output }),
        (error: unknown) => ({
          failure: (isProblem(error, 'core.outcome-unknown') ? unknown(error.message) : toProblem(error)).toJSON(),
        }),
      );
      const text = JSON.stringify(outcome);
      const sealed =
        key && seal(key, stream, Buffer.byteLength(text) > KEPT_BYTES ? JSON.stringify({ output: NOT_KEPT }) : text);
      const wasSent = !('failure' in outcome && ['mount.unavailable', 'egress.refused'].includes(outcome.failure.code));
      // Stored first, so that a repeat after a crash agrees with this answer. If the log is away, the truth still helps.
      await append(claim, wasSent ? { type: 'MountCallEnded', sealed } : { type: 'MountCallNotSent' }).catch(
        (err: unknown) => logger.error({ err }, 'The outcome of a mounted call could not be stored'),
      );
      return outcome;
    }

    async function settle(): Promise<Outcome> {
      for (let free: number | undefined = NO_STREAM; ;) {
        if (free !== undefined) {
          const claimed = { type: 'MountCallClaimed', until: Date.now() + limits.timeoutMs + GRACE_MS } as const;
          const claim = await append(free, claimed).catch((error: unknown) => {
            if (!isProblem(error, 'core.stream-conflict')) throw error;
          });
          if (claim !== undefined) return attempt(claim);
        }
        const [last] = await log.read<CallEvent>(stream, { backwards: true, limit: 1 });
        const { event, revision } = last!;
        free = event.type === 'MountCallNotSent' ? revision : undefined;
        if (event.type === 'MountCallEnded' && key && event.sealed)
          return JSON.parse(unseal(key, stream, event.sealed)) as Outcome;
        if (free !== undefined) continue;
        if (event.type !== 'MountCallClaimed' || Date.now() > event.until)
          throw unknown('This call was sent before, and its outcome was lost.');
        await pause(POLL_MS);
      }
    }

    const outcome = await settle();
    if ('failure' in outcome) throw new Problem(outcome.failure);
    return outcome.output;
  };
}
