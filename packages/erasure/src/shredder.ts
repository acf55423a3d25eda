import { dropOutdatedViews, forgetStreams, ifErased, type Core, type Feature, type Stop } from '@bpms/kernel';

const TOPIC = 'erased-streams';

export interface Shredder {
  /** Ends the stream, and tells every process to forget it. False if it held nothing. */
  erase(stream: string): Promise<boolean>;
  /** Waits until no read model has rows of what was erased, then removes the bytes from the stores' files. */
  scavenge(): Promise<void>;
  listen(): Promise<Stop>;
}

export function createShredder(
  { mode, log, bus, views, readStore }: Core,
  features: () => readonly Feature[],
): Shredder {
  return {
    async erase(stream) {
      const found = await log.read(stream, { limit: 1 }).catch(ifErased(() => []));
      await log.erase(stream);
      await bus.broadcast(TOPIC, { stream });
      return found.length > 0;
    },
    async scavenge() {
      await log.scavenge();
      const projections = features().flatMap((feature) => feature.projections ?? []);
      await Promise.all(projections.map((projection) => views.current(projection)));
      await dropOutdatedViews({ mode, readStore }, projections);
      await readStore.scavenge();
    },
    listen: () => bus.listen<{ stream: string }>(TOPIC, ({ stream }) => forgetStreams(log, [stream])),
  };
}
