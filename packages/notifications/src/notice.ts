export interface Notice {
  /** A UUID. The same id is delivered once, so derive it from what happened. */
  id: string;
  tenant: string;
  userId: string;
  /** Such as `operation.completed`. */
  type: string;
  /** One sentence for a person. */
  text: string;
  /** Where to act on it. */
  url?: string;
  /** Ids for a program, such as `operationId`. */
  data?: Record<string, string>;
}

/** Resolves once the notice is durable. A notice for an erased person is dropped. */
export type Notify = (notice: Notice) => Promise<void>;
