import { fault, type Rule } from '../rule.ts';
import type { Game } from './token-game.ts';

export const lackOfSynchronization: Rule<Game> = {
  code: 'soundness.lack-of-synchronization',
  *check({ overlaps }) {
    for (const merge of overlaps)
      yield fault(
        merge,
        'Paths that run at the same time meet here without waiting for each other, so what follows runs more than once.',
        'Join them in a gateway of the type that split them, or give each path its own end event.',
      );
  },
};
