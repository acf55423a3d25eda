import { limit, traced, type Core, type Serving, type Stop } from '@bpms/kernel';
import type { Models } from '@bpms/models';
import { z } from 'zod';
import { activeTurn, type ActiveTurn, type TurnLimits } from './active-turn.ts';
import { toolResultBytes } from './tool-results.ts';
import { toolboxes } from './toolbox.ts';
import { TURNS_QUEUE, type TurnProgress, type TurnRequest } from './turn-protocol.ts';

export type TurnHandler<Payload, Result> = (turn: ActiveTurn, payload: Payload) => Promise<Result>;

/** The runner's side of interactive turns. */
export interface TurnRunner {
  handle<Payload, Result>(kind: string, handler: TurnHandler<Payload, Result>): void;
  serve(): Promise<Stop>;
}

export function createTurnRunner(core: Core, models: Models): TurnRunner {
  const { settings, access, exchange } = core;
  const concurrency = limit(settings, 'concurrent-turns-per-runner', 10_000);
  const limits: TurnLimits = {
    maxToolCalls: settings.env('BPMS_AGENT_MAX_TOOL_CALLS', z.coerce.number().int().min(0).default(10)),
    toolResultBytes: toolResultBytes(settings),
    answerBytes: limit(settings, 'answer-bytes', 400_000),
  };
  const openToolbox = toolboxes(core);
  const handlers = new Map<string, TurnHandler<never, unknown>>();

  function run(request: TurnRequest, serving: Serving<TurnProgress>): Promise<unknown> {
    const { kind, credential, payload } = request;
    const attributes = { 'gen_ai.operation.name': 'invoke_agent', 'gen_ai.agent.name': kind };
    return traced(`invoke_agent ${kind}`, { attributes }, async () => {
      const handler = handlers.get(kind);
      if (!handler) throw new Error(`This runner has no turns of the kind ${kind}.`);
      // The message names only a credential: the provider and the authorities are the tenant's of this moment.
      const caller = await access.resolve(credential);
      const model = await models.chat(caller);
      return handler(activeTurn(core, { ...serving, request, caller, model, limits, openToolbox }), payload as never);
    });
  }

  return {
    handle: (kind, handler) => void handlers.set(kind, handler),
    serve: () => exchange.serve(TURNS_QUEUE, concurrency, run),
  };
}
