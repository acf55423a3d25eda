import { randomUUID } from 'node:crypto';
import { dataFiles, openSqliteLog } from '@bpms/embedded';
import { envelop, streamName, systemOrigin } from '@bpms/kernel';
import { startInstallation } from '../../support/installation.ts';
import { measure, startProduct, type Workload } from '../contenders.ts';
import { ownRig } from '../rig.ts';
import { figure, timeEach, type Suite } from '../suite.ts';

const CLIENTS = 8;

/** What a turn costs as the offered tools and the conversation grow. */
async function turnCosts({ scale, mode, report }: Parameters<Suite>[0]) {
  const rig = await ownRig();
  const product = await startProduct(rig, mode);
  const cpu = async (turnsEach: number, workload: Partial<Workload> = {}, token = product.token) =>
    (
      await measure(
        rig,
        { ...product, token },
        { concurrency: CLIENTS, count: Math.ceil(turnsEach * scale) * CLIENTS, seconds: 120, ...workload },
      )
    ).cpuMsPerTurn;
  try {
    const conversations = Array.from({ length: CLIENTS }, () => randomUUID());
    await cpu(1000);
    await cpu(400, { conversations });
    const plain = await cpu(1000);
    const against = (cost: number) => `${figure(cost)} (${figure(cost / plain)}x)`;
    report('CPU ms of a plain turn', figure(plain));
    report('For an administrator, offered every tool', against(await cpu(1000, {}, product.adminToken)));
    report(
      `Turns ${figure(400 * scale)} to ${figure(600 * scale)} of a conversation`,
      against(await cpu(200, { conversations })),
    );
  } finally {
    await product.stop();
    rig.stop();
  }
}

async function startUp({ scale, report }: Parameters<Suite>[0]) {
  const bpms = await startInstallation({ mode: 'embedded' });
  try {
    await bpms.kill('SIGTERM');
    const log = await openSqliteLog(dataFiles(bpms.env.BPMS_DATA_DIR).log);
    const append = (stream: string, event: object) =>
      log.append(stream, 'any', envelop(systemOrigin('default'), Array(1000).fill(event)));
    for (let events = 0; events < 1_000_000 * scale; events += 2000) {
      await append(streamName('audit', 'default'), {
        type: 'AuditRecorded',
        surface: 'agent',
        tool: 'role_list',
        outcome: 'succeeded',
      });
      await append(streamName('conversation', 'default', bpms.operator.id, randomUUID()), {
        type: 'TurnCompleted',
        turnId: randomUUID(),
        question: 'Hi',
        answer: 'Hello.',
      });
    }
    await log.close();
    const [ready] = await timeEach(1, () => bpms.start());
    const [turn] = await timeEach(1, () => bpms.operator.chat('Hi'));
    report(
      `Start to ready over ${figure(1_000_000 * scale)} events, and the first turn`,
      `${figure(ready)} ms, ${figure(turn)} ms`,
    );
  } finally {
    await bpms.close();
  }
}

const suite: Suite = async (options) => {
  await turnCosts(options);
  await startUp(options);
};
export default suite;
