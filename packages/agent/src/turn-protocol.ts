import type { Credential, Surface } from '@bpms/kernel';
import type { Usage } from '@bpms/models';

export const TURNS_QUEUE = 'turns';

/** What a gateway asks of a runner. `kind` picks the handler, which alone knows the payload. */
export interface TurnRequest {
  turnId: string;
  kind: string;
  credential: Credential;
  surface: Surface;
  payload: unknown;
}

export type TurnProgress =
  | { text: string }
  | { usage: Usage }
  /** Sent before a mutation is dispatched, so that it is known even if the runner then dies. */
  | { changing: string }
  /** The mutation last announced was refused or awaits approval. */
  | { unchanged: true };
