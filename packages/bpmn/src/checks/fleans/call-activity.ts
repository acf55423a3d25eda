import { ofType } from '../../model/kinds.ts';
import { cite, warning } from '../rule.ts';
import { rejection, type FleansRule } from './profile.ts';

export const callActivity: FleansRule = {
  code: 'fleans.call-activity',
  *check({ diagram, elements }) {
    for (const call of elements.filter(ofType('callActivity'))) {
      const called = call.get('calledElement');
      if (called === undefined)
        yield rejection(call, 'It calls nothing.', 'Update it with a process id as "calledElement".');
      else if (!diagram.resolve(called))
        yield warning(
          call,
          `Fleans does not check that the process ${cite(called)} exists.`,
          'Deploy that process before this one runs.',
        );
      for (const { local, value } of call.attributes) {
        if (/^propagateAll(Parent|Child)Variables$/.test(local) && !/^(true|false)$/i.test(value.trim()))
          yield rejection(
            call,
            `Its ${local} is neither "true" nor "false".`,
            'Remove the call activity and add it again.',
          );
      }
    }
  },
};
