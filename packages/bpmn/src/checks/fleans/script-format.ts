import { ofType } from '../../model/kinds.ts';
import { cite } from '../rule.ts';
import { Converter, deployRefusal, rejection, type FleansRule } from './profile.ts';

export const scriptFormat: FleansRule = {
  code: 'fleans.script-format',
  *check({ elements, converter }) {
    if (converter >= Converter.scriptWorkers) return;
    for (const task of elements.filter(ofType('scriptTask'))) {
      if (/^(csharp|c#|)$/i.test(task.get('scriptFormat') ?? '')) continue;
      const refusal = converter < Converter.pluginVersions ? rejection : deployRefusal;
      yield refusal(
        task,
        `This engine runs only C# scripts, not ${cite(task.get('scriptFormat'))}.`,
        'Update it with a C# "script".',
      );
    }
  },
};
