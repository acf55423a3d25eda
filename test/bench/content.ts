import { seeded } from '../faults/random.ts';

export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

const DAY_MS = 86_400_000;
const TASKS = ['userTask', 'serviceTask', 'manualTask'];

/** Made-up words, tables, source files and diagrams, which the seed fixes. */
export function content(seed: number) {
  let state = seeded(seed).between(1, 2 ** 31 - 2);
  const fraction = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = <T>(items: ArrayLike<T>) => items[Math.floor(fraction() * items.length)];
  const vocabulary = times(5000, () => times(3, () => pick('bdfgklmnprstvz') + pick('aeiou')).join(''));
  /** By Zipf's law, so the commonest words are in most texts. */
  const word = () => vocabulary[Math.floor(vocabulary.length ** fraction()) - 1];
  const words = (count: number) => times(count, word).join(' ');
  const day = () => new Date(Date.now() + (fraction() * 400 - 60) * DAY_MS).toISOString().slice(0, 10);
  const types = times(7, () => pick(vocabulary));
  let serial = 0;
  const unique = () => `${word()}-${++serial}`;

  const filings = (count: number) => times(count, () => [words(6), words(2), day(), pick(types)]);
  const method = () => `  /** ${words(12)} */\n  ${word()}(${word()}: number) {\n${times(6, call).join('')}  }\n`;
  const call = () => `    ${word()}.${word()}(${word()}, '${words(2)}');\n`;

  return {
    pick,
    word,
    words,
    day,
    unique,
    type: () => pick(types),
    filings,
    filingsCsv: (count: number) => ['subject,sender,due date,type', ...filings(count)].join('\n'),
    usersCsv: (count: number) =>
      ['email,name,roles', ...times(count, () => `${unique()}@example.com,${words(2)},`)].join('\n'),

    /** Source code, and a decision record for every tenth file. */
    repositoryFiles: (count: number) =>
      Object.fromEntries(
        times(count, (index) =>
          index % 10 === 0
            ? [`docs/adr/${index}-${word()}.md`, `# ${words(4)}\n\n## Decision\n\n${words(150)}\n`]
            : [`src/${word()}/${unique()}.ts`, `export class T${word()} {\n${times(8, method).join('\n')}}\n`],
        ),
      ),

    /** A drawn process of about this many nodes: tasks in a row, and branches that split and join. */
    diagram(size: number) {
      const [elements, shapes] = [[], []];
      const places = new Map<string, number[]>();
      function node(type: string, column: number, row = 0) {
        const [id, x, y] = [`n${places.size}`, 100 + column * 160, 100 + row * 120];
        places.set(id, [x, y]);
        elements.push(`<${type} id="${id}" name="${words(3)}"/>`);
        const bounds = `<dc:Bounds x="${x}" y="${y}" width="100" height="80"/>`;
        shapes.push(`<bpmndi:BPMNShape id="${id}_di" bpmnElement="${id}">${bounds}</bpmndi:BPMNShape>`);
        return id;
      }
      function flow(from: string, to: string) {
        const id = `${from}_${to}`;
        const [[x1, y1], [x2, y2]] = [places.get(from), places.get(to)];
        const points = `<di:waypoint x="${x1 + 100}" y="${y1 + 40}"/><di:waypoint x="${x2}" y="${y2 + 40}"/>`;
        elements.push(`<sequenceFlow id="${id}" sourceRef="${from}" targetRef="${to}"/>`);
        shapes.push(`<bpmndi:BPMNEdge id="${id}_di" bpmnElement="${id}">${points}</bpmndi:BPMNEdge>`);
        return to;
      }
      let column = 0;
      let last = flow(node('startEvent', column++), node('userTask', column++));
      while (places.size < size) {
        if (fraction() < 0.75) last = flow(last, node(pick(TASKS), column++));
        else {
          const split = flow(last, node('parallelGateway', column++));
          const branches = times(2, (row) => flow(split, node(pick(TASKS), column, row)));
          last = node('parallelGateway', column + 1);
          for (const branch of branches) flow(branch, last);
          column += 2;
        }
      }
      flow(last, node('endEvent', column));
      return `<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:bpmndi="http://www.omg.org/spec/BPMN/20100524/DI" xmlns:dc="http://www.omg.org/spec/DD/20100524/DC" xmlns:di="http://www.omg.org/spec/DD/20100524/DI" id="d" targetNamespace="https://example.com">
<process id="p" isExecutable="true">\n${elements.join('\n')}\n</process>
<bpmndi:BPMNDiagram id="drawing"><bpmndi:BPMNPlane id="plane" bpmnElement="p">\n${shapes.join('\n')}\n</bpmndi:BPMNPlane></bpmndi:BPMNDiagram>
</definitions>`;
    },
    /** Edits that fit every such diagram. */
    edits: () => [{ op: 'insert', flowId: 'n0_n1', type: 'userTask', id: `added${++serial}`, name: words(2) }],
  };
}
export type Content = ReturnType<typeof content>;
