import { warning, type Rule } from '../rule.ts';
import type { Game } from './token-game.ts';

export const undecided: Rule<Game> = {
  code: 'soundness.undecided',
  *check({ scope, decided }) {
    if (!decided)
      yield warning(
        scope,
        'It has too many possible states to check them all.',
        'Move parts of it into sub-processes, which are checked one at a time.',
      );
  },
};
