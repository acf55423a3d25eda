import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SERVICES } from '@bpms/kernel';
import { bringBack } from './faults/cluster.ts';
import type { World } from './workload/scene.ts';
import { markOf, promptFor } from './workload/tenants.ts';
import { visitor } from './workload/visitor.ts';

const REST_MS = 100;
/** As the manifests' preStop hook does, for the requests that the load balancer has already sent. */
const PRE_STOP_MS = 500;

/** Replaces every process while turns that call a tool go on: half of each service at once, as an upgrade does. */
export async function rollingRestart({ stage, tenants, ledger, verdict }: World): Promise<boolean> {
  const failures: unknown[] = [];
  let turns = 0;
  let isOver = false;
  const load = [...tenants, ...tenants].map(async (tenant) => {
    const visit = visitor(stage.front.url, tenant, ledger, verdict);
    for (; !isOver; turns++) {
      const subject = markOf(tenant);
      const question = promptFor(markOf(tenant), [['filing_create', { subject }]]);
      const started = Date.now();
      const answer = await visit.turn(question, randomUUID());
      const isWhole = answer.told === 'done' && !answer.body[0].error;
      ledger.effects.set(question, answer.told).set(subject, isWhole ? 'done' : 'unknown');
      if (!isWhole) failures.push({ ...answer, ms: Date.now() - started });
      await sleep(REST_MS);
    }
  });

  const pairs = SERVICES.map((service) => stage.bpms.running(service));
  try {
    for (const half of [0, 1]) {
      await Promise.all(
        pairs.map(async ({ [half]: replica }) => {
          replica.isOutOfRotation = true;
          await sleep(PRE_STOP_MS);
          const code = await replica.process.stop('SIGTERM');
          if (code !== 0) failures.push({ service: replica.service, code });
          await bringBack(stage, replica);
        }),
      );
    }
  } finally {
    isOver = true;
    await Promise.all(load);
  }
  console.log(`Rolling restart of ${pairs.flat().length} processes: ${turns} turns, ${failures.length} failed.`);
  for (const failure of failures) console.log(JSON.stringify(failure));
  return failures.length === 0;
}
