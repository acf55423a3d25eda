import { isProblem, systemOrigin, toProblem, type Core } from '@bpms/kernel';
import type { Connections } from './connections.ts';
import type { UpstreamTool } from './definition.ts';
import { reconcile, samePins } from './pins.ts';
import { declaredTools, type Limits } from './spec.ts';
import type { Mount, MountStore } from './store.ts';

/** How long a failure stands, so that a dead upstream is not asked again by every call. */
const FAILURE_MS = 250;

/** Compares accepted definitions with the upstream's. Use sets it off, so an idle mount costs nothing. */
export interface Checks {
  /** Waits for a check that is no older than the interval. False if it found a difference, and replaced this version. */
  recent(mount: Mount): Promise<boolean>;
  /** Begins a check if one is due, and does not wait for it. */
  nudge(mount: Mount): void;
  /** Stores what these definitions mean for the mount. True if they change nothing. */
  record(mount: Mount, upstream: readonly UpstreamTool[]): Promise<boolean>;
}

interface Check {
  done: Promise<boolean>;
  /** When a call needs a new one, and when a mere listing sets one off. */
  validUntil: number;
  quietUntil: number;
  failed?: boolean;
}

export function createChecks({ logger }: Core, store: MountStore, connections: Connections, limits: Limits): Checks {
  const latest = new WeakMap<Mount, Check>();

  async function record(mount: Mount, upstream: readonly UpstreamTool[]): Promise<boolean> {
    const { tenant, name } = mount;
    const pins = reconcile(mount, upstream);
    if (samePins(pins, mount.pins)) return true;
    // On a conflict, whoever came first has seen the upstream too.
    await store.save(systemOrigin(tenant), { ...mount, pins }).catch((error: unknown) => {
      if (!isProblem(error, 'core.stream-conflict')) throw error;
    });
    const withheld = pins.filter((pin) => pin.withheld).map((pin) => pin.name);
    if (withheld.length > 0) logger.warn({ tenant, mount: name, withheld }, 'Tools of a mount are withheld');
    return false;
  }

  function begin(mount: Mount): Check {
    const declared = [...declaredTools(mount.spec).keys()];
    const done =
      declared.length === 0
        ? Promise.resolve(true)
        : connections.tools(mount, declared).then((tools) => record(mount, tools));
    const check: Check = { done, validUntil: Infinity, quietUntil: Infinity };
    const wasFailing = latest.get(mount)?.failed;
    done.then(
      () => (check.validUntil = check.quietUntil = Date.now() + limits.checkIntervalMs),
      (error: unknown) => {
        check.failed = true;
        check.validUntil = Date.now() + FAILURE_MS;
        check.quietUntil = Date.now() + (mount.pins.length > 0 ? limits.checkIntervalMs : 4 * FAILURE_MS);
        const { tenant, name } = mount;
        if (!wasFailing) logger.warn({ tenant, mount: name, code: toProblem(error).code }, 'A mount cannot be checked');
      },
    );
    latest.set(mount, check);
    return check;
  }

  return {
    record,
    recent(mount) {
      const check = latest.get(mount);
      return (check && Date.now() < check.validUntil ? check : begin(mount)).done;
    },
    nudge(mount) {
      if (Date.now() >= (latest.get(mount)?.quietUntil ?? 0)) begin(mount);
    },
  };
}
