import { isUsable, type UpstreamTool } from './definition.ts';
import { declaredTools } from './spec.ts';
import type { Mount, Pin } from './store.ts';

/**
 * The pins of the declared tools, given what the upstream has now. Declaring a tool accepts the first definition that
 * is seen of it. A later one counts only if `accepted` has its fingerprint.
 */
export function reconcile(
  { spec, pins }: Pick<Mount, 'spec' | 'pins'>,
  upstream: readonly UpstreamTool[],
  accepted: readonly string[] = [],
): Pin[] {
  const now = new Map(upstream.filter(isUsable).map((definition) => [definition.name, definition]));
  const before = new Map(pins.map((pin) => [pin.name, pin]));
  return [...declaredTools(spec).keys()].flatMap((name): Pin[] => {
    const [pin, definition] = [before.get(name), now.get(name)];
    if (definition && (!pin || accepted.includes(definition.fingerprint))) return [definition];
    if (!pin) return [];
    if (pin.withheld === 'changed') return [pin];
    if (!definition) return [{ ...pin, withheld: 'missing' }];
    return [definition.fingerprint === pin.fingerprint ? definition : { ...pin, withheld: 'changed' }];
  });
}

export function samePins(a: readonly Pin[], b: readonly Pin[]): boolean {
  const summary = (pins: readonly Pin[]): string =>
    pins
      .map(({ fingerprint, withheld }) => fingerprint + withheld)
      .sort()
      .join();
  return summary(a) === summary(b);
}
