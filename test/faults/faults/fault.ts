import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Random } from '../random.ts';
import type { Stage } from '../stage.ts';

export interface Fault {
  name: string;
  /** Faults with different victims may overlap. */
  victim: string;
  /** Breaks something, and resolves once it is repaired. */
  inflict(random: Random): Promise<unknown>;
}

export async function pauseProcess(pid: number, ms: number) {
  process.kill(pid, 'SIGSTOP');
  await sleep(ms);
  process.kill(pid, 'SIGCONT');
}

/** A file size limit of nothing fails each write of this one process, and leaves the machine's disk alone. */
export function fullDisk(victim: string, pid: () => number): Fault[] {
  const limit = (bytes: string) => promisify(execFile)('prlimit', [`--pid=${pid()}`, `--fsize=${bytes}:`]);
  async function inflict(random: Random) {
    await limit('0');
    await sleep(random.between(500, 2500));
    await limit('unlimited');
  }
  return process.platform === 'linux' ? [{ name: `fill the disk of ${victim}`, victim, inflict }] : [];
}

export function lostAnswers(victim: string, relay: Omit<Stage['front'], 'url'>): Fault {
  return {
    name: `lose the answers of ${victim}`,
    victim,
    async inflict(random) {
      relay.mute();
      await sleep(random.between(300, 1500));
      relay.close();
      await relay.open();
    },
  };
}

/** What can go wrong around the product, in either mode. */
export function outsideFaults({ front, outside, ownModel }: Stage): Fault[] {
  const forAWhile = (set: (isOn: boolean) => void) => async (random: Random) => {
    set(true);
    await sleep(random.between(500, 2000));
    set(false);
  };
  return [
    lostAnswers('the API', front),
    {
      name: 'lose the answers of the bank and the receiver',
      victim: 'outside',
      inflict: forAWhile((isOn) => (outside.losesAnswers = isOn)),
    },
    { name: "fail the tenants' provider", victim: 'provider', inflict: forAWhile((isOn) => (ownModel.isDown = isOn)) },
  ];
}
