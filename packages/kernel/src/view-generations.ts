import { aggregate } from './aggregate.ts';
import { INSTALLATION, streamName, systemOrigin } from './events.ts';
import type { EventLog } from './ports/event-log.ts';
import type { Projection } from './projection.ts';

export const GENERATIONS_CATEGORY = 'view';

type GenerationEvent = {
  type: 'ViewRebuildStarted' | 'ViewRebuildAbandoned' | 'ViewSwapped';
  generation: number;
};

export interface GenerationState {
  /** The copy that answers queries. */
  active: number;
  /** The copy being rebuilt. There is at most one, which all rebuilds of the projection share. */
  shadow?: number;
  latest: number;
}

/** Which copy of each projection's view serves. The log holds it, so replicas agree and the read store may be lost. */
export interface Generations {
  load(projection: Projection): Promise<GenerationState>;
  /** Resolves with the shadow's generation, starting one if there is none. */
  begin(projection: Projection): Promise<number>;
  /** Does nothing if the generation is not the shadow any more. */
  end(projection: Projection, generation: number, type: 'ViewSwapped' | 'ViewRebuildAbandoned'): Promise<void>;
}

export function viewName({ name, version }: Projection, generation: number): string {
  return generation === 0 ? `${name}_v${version}` : `${name}_v${version}_g${generation}`;
}

export function parseViewName(view: string): Pick<Projection, 'name' | 'version'> | undefined {
  const [, name, version] = /^(\w+)_v(\d+)(?:_g\d+)?$/.exec(view) ?? [];
  return name ? { name, version: Number(version) } : undefined;
}

function evolve({ active, latest }: GenerationState, { type, generation }: GenerationEvent): GenerationState {
  if (type === 'ViewRebuildStarted') return { active, shadow: generation, latest: generation };
  return { active: type === 'ViewSwapped' ? generation : active, latest };
}

export function createGenerations(log: EventLog): Generations {
  const streams = aggregate(log, { initial: () => ({ active: 0, latest: 0 }), evolve, cache: { max: 1000 } });
  const streamOf = (projection: Projection): string =>
    streamName(GENERATIONS_CATEGORY, INSTALLATION, viewName(projection, 0));
  const execute = (projection: Projection, decide: (state: GenerationState) => GenerationEvent[]) =>
    streams.execute(streamOf(projection), systemOrigin(INSTALLATION), decide);

  return {
    load: async (projection) => (await streams.load(streamOf(projection))).state,
    async begin(projection) {
      const state = await execute(projection, ({ shadow, latest }) =>
        shadow ? [] : [{ type: 'ViewRebuildStarted', generation: latest + 1 }],
      );
      return state.latest;
    },
    async end(projection, generation, type) {
      await execute(projection, ({ shadow }) => (shadow === generation ? [{ type, generation }] : []));
    },
  };
}
