import { mappingsOf, pluginOf } from '../../model/reading.ts';
import { cite } from '../rule.ts';
import { deployRefusal, type FleansRule } from './profile.ts';

/** The types that do not take just any literal. Lists and maps take none. */
const LITERALS = new Map<string, { pattern?: RegExp; expected: string }>([
  ['Integer', { pattern: /^[+-]?\d+$/, expected: 'a whole number or ' }],
  ['Boolean', { pattern: /^(true|false)$/i, expected: 'true, false or ' }],
  ['List', { expected: '' }],
  ['Map', { expected: '' }],
]);

export const pluginInputs: FleansRule = {
  code: 'fleans.plugin-inputs',
  *check({ elements, plugins }) {
    for (const task of elements) {
      const parameters = plugins?.get(pluginOf(task) ?? '');
      if (!parameters) continue;
      const inputs = new Map(
        mappingsOf(task, 'input').map((input) => [input.get('target') ?? '', input.get('source') ?? '']),
      );
      for (const name of inputs.keys()) {
        if (parameters.some((parameter) => parameter.name === name)) continue;
        yield deployRefusal(
          task,
          `Its plugin has no parameter ${cite(name)}.`,
          `Update its "inputs" with an empty value for this name. The parameters are: ${parameters.map((parameter) => cite(parameter.name)).join(', ') || 'none'}.`,
        );
      }
      for (const { name, type, required, defaultValue } of parameters) {
        const value = inputs.get(name);
        const literal = LITERALS.get(type);
        if (value === undefined) {
          if (required)
            yield deployRefusal(
              task,
              `The required input ${cite(name)} is missing.`,
              `Update its "inputs"${defaultValue ? `: even the default, ${cite(defaultValue)}, must be written out` : ''}.`,
            );
        } else if (literal && !value.startsWith('=') && !literal.pattern?.test(value.trim())) {
          yield deployRefusal(
            task,
            `The input ${cite(name)} is of type ${type}, which ${cite(value)} is not.`,
            `Update its "inputs" with ${literal.expected}=variable.`,
          );
        }
      }
    }
  },
};
