import type { Express } from 'express';
import type { Logger } from 'pino';
import type { AuditTrail } from './audit-trail.ts';
import type { Access, Caller, TenantSettings } from './caller.ts';
import type { Exchange } from './exchange.ts';
import type { Keys } from './keys.ts';
import type { Stop } from './lifecycle.ts';
import type { Ports } from './ports/index.ts';
import type { Projection } from './projection.ts';
import type { Route } from './route.ts';
import type { Settings } from './settings.ts';
import type { Tool, Tools } from './tool.ts';
import type { Vault } from './vault.ts';
import type { Views } from './views.ts';

export const SERVICES = ['audit-projector', 'tool-executor', 'operations-worker', 'agent-runner', 'gateway'] as const;
export type ServiceName = (typeof SERVICES)[number];

/** The stores and settings of one process. */
export interface Platform extends Pick<Ports, 'mode' | 'log' | 'bus' | 'readStore' | 'blobs'> {
  views: Views;
  exchange: Exchange;
  keys: Keys;
  vault: Vault;
  settings: Settings;
  logger: Logger;
  /** Where people reach the gateway, with no closing slash. */
  publicUrl: string;
}

/** What an agent is about to do for a caller: begin a turn or a run's prompt, ask the model again, call a tool or embed. */
export type AgentAct = 'turn' | 'model-step' | 'tool-call' | 'embedding';

/** What a feature is built on. */
export interface Core extends Platform {
  access: Access;
  audit: AuditTrail;
  tools: Tools;
  /** Rejects if an off switch, a budget or a rate limit forbids the act, and otherwise counts it. */
  admit(caller: Caller, act: AgentAct): Promise<void>;
}

/** What a package adds to the platform. Building one does no I/O: every service builds them all. */
export interface Feature {
  tools?: readonly Tool[];
  routes?: readonly Route[];
  projections?: readonly Projection[];
  /** Authorities that widen what a tool or route does, beyond those that one declares. */
  authorities?: readonly string[];
  /** Those that exist only in the operator's tenant. */
  operatorAuthorities?: readonly string[];
  /** Tools that only some tenants have, and the authorities that they bring. */
  tenantTools?: {
    /** On the path of every turn, so it waits for no outside system. */
    list(caller: Caller): Promise<readonly Tool[]>;
    /** Asked when a call names a tool that is not listed. It may wait for that tool's own system. */
    findUnlisted?(caller: Caller, name: string): Promise<Tool | undefined>;
    authorities(tenant: string, settings: TenantSettings): readonly string[];
  };
  /** Returns why this caller may not use the tool now. Such a tool is not offered, and a call to it is refused. */
  withhold?(tool: Tool, caller: Caller): Error | undefined;
  /** A part of `Core.admit`. */
  admit?: Core['admit'];
  /** The streams that hold what this person wrote. They are erased in this order, so name last the one that lists. */
  personalStreams?(tenant: string, userId: string): AsyncIterable<string>;
  /** The erasable streams of ended work that were last written before this time, for a tenant's retention period. */
  expiredStreams?(tenant: string, before: number): AsyncIterable<{ stream: string; userId: string }>;
  /** Adds handlers to the gateway that routes cannot describe, such as another protocol or static pages. */
  mount?(app: Express): void;
  /** Background work, by the service that does it. Stopping drains it. */
  start?: Partial<Record<ServiceName, () => Stop | Promise<Stop>>>;
}
