import { ofType } from '../../model/kinds.ts';
import { pluginOf } from '../../model/reading.ts';
import { cite, fault, warning } from '../rule.ts';
import type { FleansRule } from './profile.ts';

export const plugin: FleansRule = {
  code: 'fleans.plugin',
  *check({ elements, plugins }) {
    for (const task of elements.filter(ofType('serviceTask'))) {
      const type = pluginOf(task);
      if (!type) yield warning(task, 'A service task with no plugin does nothing.', 'Update it with a "plugin".');
      else if (plugins && !plugins.has(type)) {
        const known = [...plugins.keys()].slice(0, 20).map(cite).join(', ');
        yield fault(
          task,
          `The plugin ${cite(type)} is not registered, or this process may not use it.`,
          known ? `Update its "plugin" to one of ${known}.` : 'No plugin is available: use another type of task.',
        );
      }
    }
  },
};
