export type { Logger } from 'pino';
export { type Folded, type AggregateDefinition, type Aggregate, aggregate } from './aggregate.ts';
export { OUTCOMES, type Outcome, type Cause, type AuditEntry, type AuditTrail } from './audit-trail.ts';
export { batched, keyedQueue, settledValue } from './batching.ts';
export {
  SIGNED_IN,
  type CredentialKind,
  type Credential,
  type Caller,
  type TenantSettings,
  type Access,
  requireAuthorities,
  passwordChangeRequired,
} from './caller.ts';
export { distFile } from './dist-file.ts';
export {
  SURFACES,
  type Surface,
  DEFAULT_TENANT,
  INSTALLATION,
  type DomainEvent,
  type Origin,
  type EventMeta,
  type Envelope,
  type Position,
  LOG_START,
  type Recorded,
  type StreamErased,
  envelop,
  systemOrigin,
  streamName,
  parseStreamName,
  deriveId,
} from './events.ts';
export { fairQueue } from './fair-queue.ts';
export { threadPool } from './thread-pool.ts';
export { startOf } from './text.ts';
export { SERVICES, type ServiceName, type Platform, type Core, type Feature } from './feature.ts';
export { type JsonSchema, auditable, secret, holdsSecret, markedSchema, publishedSchema } from './json-schema.ts';
export { type Keys, createKeys } from './keys.ts';
export { type Stop, startAll, startTogether, pause, repeat, background } from './lifecycle.ts';
export {
  MAX_PAGE,
  pageInput,
  type PageRequest,
  type Page,
  pageOf,
  encodeCursor,
  decodeCursor,
  findPage,
  scanRows,
} from './paging.ts';
export { type BlobInfo, type Blobs } from './ports/blobs.ts';
export { type ConsumeOptions, type Inbox, type ParkedMessage, type Bus } from './ports/bus.ts';
export {
  NO_STREAM,
  MAX_APPEND_BYTES,
  type ReadOptions,
  type SubscribeOptions,
  type LogBatch,
  type EventLog,
} from './ports/event-log.ts';
export { type Ports } from './ports/index.ts';
export {
  type Scalar,
  type Row,
  type Table,
  type AnyTable,
  type Condition,
  type Where,
  ALL_TENANTS,
  type Filter,
  type Query,
  type Change,
  type View,
  type ReadStore,
} from './ports/read-store.ts';
export {
  ConfigurationError,
  type ProblemBody,
  type ProblemOptions,
  Problem,
  type ProblemFactory,
  defineProblems,
  coreProblem,
  isProblem,
  ifErased,
  toProblem,
  describeIssues,
  parseInput,
} from './problem.ts';
export { type RowWriter, type Projection, defineProjection, foldText, searchWords } from './projection.ts';
export { type HttpMethod, type RouteRequest, type Route, defineRoute } from './route.ts';
export { type Settings, duration, createSettings, limit } from './settings.ts';
export { meter, traced, currentTraceparent, continueTrace } from './telemetry.ts';
export { DAY_MS, HOUR_MS, isoTime, MINUTE_MS } from './time.ts';
export {
  TOOL_NAME,
  PERSON,
  BEHAVIORS,
  type Behavior,
  type CallScope,
  type ToolCall,
  type ToolContext,
  type Preview,
  type ToolDeclaration,
  type Tool,
  defineTool,
  type ConfirmationRequired,
  awaitsConfirmation,
  type BatchCall,
  type ToolBatch,
  type Tools,
} from './tool.ts';
export { keyring, RINGS } from './keyring.ts';
export { seal, unseal } from './sealing.ts';
export { PASSWORD_COST, slowHash } from './slow-hash.ts';
export { blobSnapshots } from './snapshots.ts';
export { type Vault, readMasterKey, createVault } from './vault.ts';
export { type ViewComparison } from './view-comparison.ts';
export { type RebuildOptions, type RebuildProgress } from './view-rebuild.ts';
export { type Views, createViews } from './views.ts';
export { isRecord, coerceInput, nestsDeeperThan } from './coerce.ts';
export { writeContent, readContent } from './content.ts';
export { expiringCache } from './expiring-cache.ts';
export { type Exchange, createExchange } from './exchange.ts';
export { createLogger } from './logger.ts';
export { erasable, forgetStreams } from './stream-caches.ts';
export { type Serving } from './exchange-server.ts';
export { lagOf } from './view-lag.ts';
export { watchLog } from './watch-log.ts';
export { dropOutdatedViews } from './outdated-views.ts';
