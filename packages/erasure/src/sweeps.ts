import { personalBlobs } from '@bpms/files';
import type { AccessStore } from '@bpms/identity';
import { DAY_MS, duration, parseStreamName, systemOrigin, type Core, type Feature } from '@bpms/kernel';
import type { Job } from '@bpms/work';
import { isHeld } from './holds.ts';
import type { Shredder } from './shredder.ts';
import type { Swept, Task, TaskEvent } from './task.ts';

type Turn = Job<Task, TaskEvent>;

export interface SweepParts {
  access: AccessStore;
  shredder: Shredder;
  features(): readonly Feature[];
}

/** One turn at a task. Every step is safe to repeat, and the holds are read again before each. */
export function sweeper(
  { audit, blobs, settings }: Core,
  { access, shredder, features }: SweepParts,
): (job: Turn) => Promise<void> {
  const finalSweepMs = settings.file('erasure.final-sweep', duration.prefault('15m'));
  const retentionIntervalMs = settings.file('erasure.retention-interval', duration.prefault('6h'));

  async function held({ tenant, signal }: Turn, userId: string): Promise<boolean> {
    signal.throwIfAborted();
    return isHeld(await access.settings(tenant), userId);
  }

  /** False if a hold stopped it. */
  async function shredPerson(job: Turn, userId: string, swept: Swept): Promise<boolean> {
    const { tenant } = job;
    const { state } = await access.execute(systemOrigin(tenant), ({ state }) =>
      state.accounts.has(userId) && !isHeld(state.settings, userId) ? [{ type: 'AccountErased', userId }] : [],
    );
    if (state.accounts.has(userId)) return false;
    for (const feature of features()) {
      for await (const stream of feature.personalStreams?.(tenant, userId) ?? []) {
        if (await held(job, userId)) return false;
        if (await shredder.erase(stream)) swept.streams++;
      }
    }
    if (await held(job, userId)) return false;
    // A list leaves out what has expired, though its bytes are still there.
    await blobs.sweep();
    for await (const { key } of blobs.list(personalBlobs(tenant, userId))) {
      await blobs.delete(key);
      swept.files++;
    }
    return true;
  }

  async function erasePerson(job: Turn, userId: string): Promise<void> {
    const { tenant } = job;
    const origin = systemOrigin(tenant);
    const entry = { tenant, surface: 'system', tool: 'erasure_sweep', targets: [userId] } as const;
    const isFinal = job.state.erasure?.swept;
    const swept = { streams: 0, files: 0 };
    await audit.record({ ...entry, outcome: 'started' });

    if (!(await shredPerson(job, userId, swept))) {
      await audit.record({ ...entry, outcome: 'refused', code: 'erasure.legal-hold', facts: swept });
      await job.execute(origin, () => [{ type: 'ErasureHeld' }]);
      // A release that came just before found nothing to resume.
      if (!(await held(job, userId))) await job.execute(origin, () => [{ type: 'ErasureResumed' }]);
      return;
    }
    if (!isFinal || job.interrupted || swept.streams > 0) await shredder.scavenge();
    await audit.record({ ...entry, outcome: 'succeeded', facts: swept });
    // A turn or an upload that was open at the first sweep may still store something. The final sweep finds it.
    const dueAt = isFinal ? undefined : Date.now() + finalSweepMs;
    await job.execute(origin, () => [{ type: 'PersonSwept', ...swept, dueAt }]);
  }

  async function applyRetention(job: Turn, days: number): Promise<void> {
    const { tenant } = job;
    const entry = { tenant, surface: 'system', tool: 'retention_sweep' } as const;
    const before = Date.now() - days * DAY_MS;
    let streams = 0;

    async function* expired(): AsyncGenerator<string> {
      for (const feature of features()) {
        for await (const { stream, userId } of feature.expiredStreams?.(tenant, before) ?? []) {
          if ((await job.refresh()).retention?.days !== days) return;
          if (!(await held(job, userId))) yield stream;
        }
      }
    }
    for await (const stream of expired()) {
      if (streams++ === 0) await audit.record({ ...entry, outcome: 'started', facts: { days } });
      await shredder.erase(stream);
    }
    if (streams > 0 || job.interrupted) await shredder.scavenge();
    if (streams > 0) await audit.record({ ...entry, outcome: 'succeeded', facts: { days, streams } });
    // A rule that has changed meanwhile stays due.
    await job.execute(systemOrigin(tenant), ({ retention }) =>
      retention?.days === days ? [{ type: 'RetentionApplied', streams, dueAt: Date.now() + retentionIntervalMs }] : [],
    );
  }

  return async (job) => {
    const [userId] = parseStreamName(job.stream).ids;
    const days = job.state.retention?.days;
    if (userId) await erasePerson(job, userId);
    else if (days) await applyRetention(job, days);
  };
}
