import type { Caller, Preview, ProblemBody, ToolCall } from '@bpms/kernel';
import { problem } from './problems.ts';

export const CONFIRMATION_STATUSES = ['pending', 'approved', 'declined', 'expired'] as const;
export type ConfirmationStatus = (typeof CONFIRMATION_STATUSES)[number];

export type Summary = Pick<Preview, 'summary' | 'person'>;

export interface ConfirmationRequest extends Summary {
  /** The input and the targets may be large, so they have a stream of their own. */
  call: Omit<ToolCall, 'input' | 'address'>;
  authorities: readonly string[];
  targetCount: number;
  expiresAt: number;
}

export type CallOutcome = { output?: unknown; error?: ProblemBody };

export type ConfirmationEvent =
  | ({ type: 'ConfirmationRequested' } & ConfirmationRequest)
  | { type: 'ConfirmationApproved'; via: string }
  | { type: 'ConfirmationDeclined'; via: string }
  | ({ type: 'ConfirmedCallEnded' } & CallOutcome)
  | { type: 'ConfirmationRelayed' };

export interface Confirmation {
  request?: ConfirmationRequest;
  decision?: { approved: boolean; via: string };
  outcome?: CallOutcome;
  /** The run that asked has been told. */
  relayed?: true;
}

export function evolveConfirmation(state: Confirmation, event: ConfirmationEvent): Confirmation {
  switch (event.type) {
    case 'ConfirmationRequested':
      return { request: event };
    case 'ConfirmedCallEnded':
      return { ...state, outcome: { output: event.output, error: event.error } };
    case 'ConfirmationRelayed':
      return { ...state, relayed: true };
    default:
      return { ...state, decision: { approved: event.type === 'ConfirmationApproved', via: event.via } };
  }
}

export function statusOf({ request, decision }: Confirmation, now: number): ConfirmationStatus {
  if (decision) return decision.approved ? 'approved' : 'declined';
  return request && now < request.expiresAt ? 'pending' : 'expired';
}

/** A stranger gets the same answer as for a missing confirmation, so ids reveal nothing. */
export function ownRequest({ request }: Confirmation, { userId }: Caller): ConfirmationRequest {
  if (request?.call.credential.userId !== userId)
    throw problem('confirmation.not-found', 'No confirmation has this id.');
  return request;
}

export function decideConfirmation(
  state: Confirmation,
  { caller, approved, via, now }: { caller: Caller; approved: boolean; via: string; now: number },
): ConfirmationEvent[] {
  ownRequest(state, caller);
  const status = statusOf(state, now);
  if (status === 'expired')
    throw problem('confirmation.expired', 'This confirmation has expired. Ask for the action again.');
  if (status !== 'pending') throw problem('confirmation.already-decided', `This confirmation was already ${status}.`);
  return [{ type: approved ? 'ConfirmationApproved' : 'ConfirmationDeclined', via }];
}
