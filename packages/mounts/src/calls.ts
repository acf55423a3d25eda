import type { Problem } from '@bpms/kernel';
import type { Checks } from './checks.ts';
import type { callClaims } from './claims.ts';
import { asOutage, type Connections } from './connections.ts';
import { problem } from './problems.ts';
import { compileValidator, type Validate } from './schema/validate.ts';
import type { Calls, MountedCall } from './served-tools.ts';
import type { Limits } from './spec.ts';
import type { Mount, MountStore, Pin } from './store.ts';

export const withheldProblem = ({ name }: Mount): Problem =>
  problem(
    'mount.definition-changed',
    `This tool has changed or gone upstream. An administrator can review it with mount_get for ${name}.`,
  );

export function createCalls(parts: {
  store: MountStore;
  checks: Checks;
  connections: Connections;
  once: ReturnType<typeof callClaims>;
  limits: Limits;
}): Calls {
  const { store, checks, connections, once, limits } = parts;
  const validators = new WeakMap<Pin, Promise<Validate>>();
  const open = new Map<string, number>();

  /** A slow upstream holds only so many of the places that all tools share. */
  async function bounded<T>(key: string, most: number, task: () => Promise<T>): Promise<T> {
    const count = open.get(key) ?? 0;
    if (count >= most)
      throw problem('mount.busy', 'Too many calls are waiting for an upstream.', { retryAfterSeconds: 1 });
    open.set(key, count + 1);
    try {
      return await task();
    } finally {
      const left = open.get(key)! - 1;
      if (left > 0) open.set(key, left);
      else open.delete(key);
    }
  }

  async function requireUnchanged({ mount, pin }: MountedCall): Promise<void> {
    if (await checks.recent(mount)) return;
    const now = await store.current(mount.tenant, mount.name);
    const isAccepted = now?.pins.some(({ fingerprint, withheld }) => fingerprint === pin.fingerprint && !withheld);
    if (!isAccepted) throw withheldProblem(mount);
  }

  return {
    async validate({ pin, input }) {
      if (!validators.has(pin)) validators.set(pin, compileValidator(pin.schema));
      (await validators.get(pin)!)(input);
    },

    run(call, isRead) {
      const { mount, pin: definition, input, context } = call;
      return bounded(`${mount.tenant}:${mount.name}`, limits.callsPerMount, () =>
        bounded(mount.tenant, limits.callsPerTenant, async () => {
          await requireUnchanged(call);
          const [{ userId }, idempotencyKey] = [context.caller, context.origin.commandId];
          const send = await connections.prepare({ mount, userId, definition, input, idempotencyKey });
          return isRead ? send().catch(asOutage) : once(context, send);
        }),
      );
    },
  };
}
