import {
  coreProblem,
  passwordChangeRequired,
  requireAuthorities,
  type Caller,
  type CallScope,
  type Credential,
  type Surface,
  type Tool,
} from '@bpms/kernel';
import { problem } from './problems.ts';
import type { Registry } from './registry.ts';

/** A direct REST or CLI call from a sign-in session, with no model in between. */
export function isOwnAct({ kind, durable }: Credential, surface: Surface): boolean {
  return kind === 'session' && !durable && (surface === 'rest' || surface === 'cli');
}

interface Use {
  tool: Tool;
  caller: Caller;
  surface: Surface;
  scope?: CallScope;
}

/** Both what a caller is offered and what it may run come from these rules. The first one broken is the refusal. */
const rules: { isBroken(use: Use): boolean | undefined; refuse(use: Use): void }[] = [
  {
    isBroken: ({ tool, caller }) => caller.mustChangePassword && !tool.beforePasswordChange,
    refuse() {
      throw passwordChangeRequired();
    },
  },
  {
    isBroken: ({ tool, caller }) => !tool.authorities.every((authority) => caller.authorities.has(authority)),
    refuse: ({ tool, caller }) => requireAuthorities(caller, tool.authorities),
  },
  {
    isBroken: ({ tool, caller, surface }) => tool.sessionOnly && !isOwnAct(caller.credential, surface),
    refuse({ tool }) {
      throw coreProblem('core.session-required', `Only a signed-in person can call ${tool.name}, directly.`);
    },
  },
  {
    isBroken: ({ tool, scope }) => scope?.readOnly && tool.behavior !== 'read-only',
    refuse({ tool }) {
      throw problem('tool.not-permitted', `${tool.name} makes changes, and only reading is permitted here.`);
    },
  },
  {
    isBroken: ({ tool, surface, scope }) =>
      tool.surfaces?.includes(surface) === false || scope?.toolsets?.includes(tool.toolset) === false,
    refuse({ tool }) {
      throw problem('tool.not-permitted', `${tool.name} is not available here.`);
    },
  },
];

/** Throws the reason why this use is refused, if there is one. */
export function admit(registry: Registry, use: Use): void {
  rules.find((rule) => rule.isBroken(use))?.refuse(use);
  const reason = registry.withheld(use.tool, use.caller);
  if (reason) throw reason;
}

/** Gives the same array while the answer is the same, so that what models derive from it stays cached. */
export function toolOffers(
  registry: Registry,
): (caller: Caller, surface: Surface, scope?: CallScope) => Promise<readonly Tool[]> {
  const latest = new WeakMap<ReadonlySet<string>, Map<Surface, readonly Tool[]>>();

  return async (caller, surface, scope) => {
    const offered = [...registry.all(), ...(await registry.ofTenant(caller))].filter((tool) => {
      const use = { tool, caller, surface, scope };
      return !rules.some((rule) => rule.isBroken(use)) && !registry.withheld(tool, caller);
    });
    const bySurface = latest.get(caller.authorities) ?? new Map<Surface, readonly Tool[]>();
    const before = bySurface.get(surface);
    if (before?.length === offered.length && before.every((tool, index) => tool === offered[index])) return before;
    latest.set(caller.authorities, bySurface.set(surface, offered));
    return offered;
  };
}
