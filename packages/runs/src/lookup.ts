import { reachesProject } from '@bpms/apps';
import { ifErased, requireAuthorities, type Caller } from '@bpms/kernel';
import { z } from 'zod';
import type { RunWork } from './parts.ts';
import { problem } from './problems.ts';
import { initialRun, runStream, type Prompt, type Run, type RunTerms } from './run.ts';

export const MANAGE = 'runs.manage';
const uuid = z.uuid();

export interface KnownRun extends Run {
  id: string;
  terms: RunTerms;
  latest: Prompt;
}

const runNotFound = (): Error => problem('run.not-found', 'No run has this id.');

export function known(id: string, run: Run): KnownRun {
  const { terms, prompts } = run;
  const latest = prompts.at(-1);
  if (!terms || !latest) throw runNotFound();
  return { ...run, id, terms, latest };
}

/** A stranger gets the same answer as for a missing run, so ids reveal nothing. */
export async function findRun(work: RunWork, caller: Caller, id: string): Promise<KnownRun> {
  if (!uuid.validate(id)) throw runNotFound();
  const run = known(id, await work.load(runStream(caller.tenant, id)).catch(ifErased(initialRun)));
  const isOwn = run.terms.userId === caller.userId;
  if (!(isOwn || caller.authorities.has(MANAGE)) || !reachesProject(caller, run.terms.projectId)) throw runNotFound();
  return run;
}

/**
 * The history holds what tools returned. Whoever sent a prompt needs those tools' authorities to read it. Anyone else
 * needs all that the sender held, since some authorities widen what a tool returns.
 */
export function requireMayRead(caller: Caller, { prompts }: Run): void {
  const { kind, id, userId } = caller.credential;
  const needed = prompts.flatMap(({ credential, authorities, steps }) => {
    const results = steps.flatMap((step) => step.results);
    const isSender = credential.id === id || (kind === 'session' && credential.userId === userId);
    return results.length > 0 && !isSender ? authorities : results.flatMap((result) => result.authorities);
  });
  requireAuthorities(caller, [...new Set(needed)]);
}

export async function readRun(work: RunWork, caller: Caller, id: string): Promise<KnownRun> {
  const run = await findRun(work, caller, id);
  requireMayRead(caller, run);
  return run;
}
