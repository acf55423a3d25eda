import { isNode, isSequenceFlow, typeOf } from '../../model/kinds.ts';
import { cite, fault } from '../rule.ts';
import { Converter, deployRefusal, type FleansRule } from './profile.ts';

const FIELDS = new Map([
  ['conditionExpression', 'condition'],
  ['condition', 'condition'],
  ['activationCondition', 'condition'],
  ['completionCondition', 'completionCondition'],
  ['script', 'script'],
]);
const LITERALS_AND_COMMENTS = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)'|\/\/.*/g;
const NESTED_NAME = /(?<![\w.])(?:_context\.)?(?!_context\b)[A-Za-z_]\w*\.[A-Za-z_]\w*/;
const BARE_NAME = /(?<![\w.])(?!(?:_context|true|false|null|int|long|double|decimal|string|bool)\b)[a-z_]\w*/;

function syntaxFault(code: string, isScript: boolean): string | undefined {
  const count = (character: string): number => code.split(character).length;
  if (code.startsWith('=')) return 'it starts with "="';
  if (/["']/.test(code)) return 'strings need a pair of double quotes';
  if (count('(') !== count(')') || count('{') !== count('}')) return 'a bracket is not closed';
  if (/[=!]==|<>/.test(code)) return 'the comparisons are == and !=';
  if (isScript) return undefined;
  if (/(?<![=!<>])=(?![=>])/.test(code)) return 'equality is ==';
  if (/(?<![\w.])(and|or|not)\b/i.test(code)) return 'the logical operators are &&, || and !';
  if (/\w\s+(?!(?:is|as)\b)\w/.test(code) && !/\b(is|as|new)\b/.test(code)) return 'it is prose, or lacks an operator';
  if (/([<>=&|+*/-])\s*\}?$/.test(code)) return 'it ends with an operator';
  return undefined;
}

/** Finds the common ways in which FEEL, JUEL and JavaScript differ from C#. It is not a compiler. */
export const expression: FleansRule = {
  code: 'fleans.expression',
  *check({ elements, converter }) {
    for (const element of elements) {
      const field = FIELDS.get(typeOf(element));
      if (!field || !element.text.trim()) continue;
      const owner = element.lineage().find((it) => isNode(it) || isSequenceFlow(it)) ?? element;
      const isScript = field === 'script';
      if (isScript && !/^(csharp|c#|)$/i.test(owner.get('scriptFormat') ?? '')) continue;
      const code = element.text.replace(LITERALS_AND_COMMENTS, '0').trim();
      const remedy = `Update its "${field}" with C#, such as ${isScript ? '_context.total = _context.price * 2' : '_context.amount > 5 && _context.status == "open"'}.`;
      const mistake = syntaxFault(code, isScript);
      // Fleans puts "_context." before every name in these, and before none in the others.
      const rewritten =
        element.local === 'conditionExpression' ||
        (element.local === 'condition' && converter >= Converter.pluginVersions);
      const [name] = (isScript ? undefined : (rewritten ? NESTED_NAME : BARE_NAME).exec(code)) ?? [];
      if (mistake) yield deployRefusal(owner, `${cite(element.text)} does not compile: ${mistake}.`, remedy);
      else if (name && rewritten)
        yield fault(
          owner,
          `A condition can read only top-level variables, not ${cite(name)}.`,
          'Copy the value to a variable of its own in an earlier step.',
        );
      else if (name) yield fault(owner, `Fleans does not know the bare name ${cite(name)} here.`, remedy);
    }
  },
};
