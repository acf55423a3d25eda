import { ofType } from '../../model/kinds.ts';
import { extensionOf } from '../../model/reading.ts';
import { cite } from '../rule.ts';
import { Converter, rejection, type FleansRule } from './profile.ts';

export const pluginVersion: FleansRule = {
  code: 'fleans.plugin-version',
  *check({ elements, converter }) {
    if (converter < Converter.pluginVersions) return;
    for (const task of elements.filter(ofType('serviceTask'))) {
      const version = extensionOf(task, 'taskDefinition')?.get('version');
      if (version && !/^(latest|\d+\.\d+\.\d+(-[\w.-]+)?(\+[\w.-]+)?)$/.test(version)) {
        yield rejection(
          task,
          `The plugin version ${cite(version)} is neither "latest" nor like 1.2.3.`,
          'Clear its "plugin" and set it again.',
        );
      }
    }
  },
};
