import { cite, fault, type Rule } from '../rule.ts';
import type { Game } from './token-game.ts';

/** Blames the join that never fires, so that a step added behind it is no new fault. */
export const deadActivity: Rule<Game> = {
  code: 'soundness.dead-activity',
  *check({ neverRun, deadlocks }) {
    for (const [join, activities] of neverRun) {
      const ids = activities
        .slice(0, 5)
        .map((activity) => cite(activity.get('id')))
        .join(', ');
      const message = `No run gets past it, so ${ids}${activities.length > 5 ? ' and more' : ''} can never start.`;
      // The deadlock is then the error, which the join had before it had any step behind it.
      const severity = deadlocks.has(join) ? 'warning' : 'error';
      yield { ...fault(join, message, 'Make it wait only for paths that run together.'), severity, key: '' };
    }
  },
};
