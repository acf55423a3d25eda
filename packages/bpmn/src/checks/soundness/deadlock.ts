import { fault, type Rule } from '../rule.ts';
import type { Game } from './token-game.ts';

export const deadlock: Rule<Game> = {
  code: 'soundness.deadlock',
  *check({ deadlocks }) {
    for (const join of deadlocks)
      yield fault(
        join,
        'It can wait for ever for a path that was not taken.',
        'Give it the type of the gateway that split these paths, or merge the alternatives in an exclusiveGateway before it.',
      );
  },
};
