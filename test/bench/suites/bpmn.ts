import { monitorEventLoopDelay } from 'node:perf_hooks';
import { createSettings } from '@bpms/kernel';
import { createBpmn } from '../../../packages/bpmn/src/index.ts';
import { target } from '../../../packages/bpmn/src/testing/diagrams.ts';
import { largeDiagram, SHAPES } from '../../../packages/bpmn/src/testing/large.ts';
import { flowsIn, miwgFiles } from '../../../packages/bpmn/src/testing/miwg.ts';
import { figure, percentile, timeEach, type Suite } from '../suite.ts';

const shareOf = (part: string, xml: string) => (100 * Buffer.byteLength(part)) / Buffer.byteLength(xml);

const suite: Suite = async ({ scale, report }) => {
  const engine = createBpmn({ settings: createSettings({}) }).engineOf({ tenant: 'bench' });
  const files = miwgFiles();
  const [coldStart] = await timeEach(1, () => engine.outline(files[0].xml));

  const cases = [];
  for (const { xml } of files) {
    const outline = await engine.outline(xml);
    const flows = flowsIn(outline);
    const flowId = flows[Math.floor(flows.length / 2)].id;
    cases.push({
      xml,
      outline,
      edits: [{ op: 'insert', flowId, type: 'userTask', id: 'Review', name: 'Review the request' }],
    });
  }

  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const times = await timeEach(cases.length * Math.ceil(5 * scale), async (index) => {
    const { xml, edits } = cases[index % cases.length];
    await engine.outline(xml);
    await engine.edit({ xml, edits, target });
  });
  delay.disable();

  const median = (values: number[]) => figure(percentile(values, 0.5));
  report('Files', String(files.length));
  report(
    'Outline, insert and all checks: p50 / p95 / max',
    `${[0.5, 0.95, 1].map((p) => figure(percentile(times, p))).join(' / ')} ms`,
  );
  report(
    'Delay of the main thread meanwhile: p99 / max',
    `${figure(delay.percentile(99) / 1e6)} / ${figure(delay.max / 1e6)} ms`,
  );
  report('First call, which starts a worker', `${figure(coldStart)} ms`);
  report('Outline as a share of the XML, median', `${median(cases.map(({ xml, outline }) => shareOf(outline, xml)))}%`);
  report(
    'The edit as a share of the XML, median',
    `${median(cases.map(({ xml, edits }) => shareOf(JSON.stringify({ edits }), xml)))}%`,
  );

  for (const elements of [500, Math.ceil(50 * scale) * 100]) {
    const [layouts, inserts] = [[], []] as number[][];
    for (const shape of SHAPES) {
      let xml = largeDiagram(shape, elements);
      const flows = flowsIn(await engine.outline(xml));
      const edits = [{ op: 'insert', flowId: flows[Math.floor(flows.length / 2)].id, type: 'task', id: 'Review' }];
      layouts.push(
        ...(await timeEach(1, async () => ({ xml } = await engine.edit({ xml, edits: [{ op: 'layout' }] })))),
      );
      inserts.push(...(await timeEach(1, () => engine.edit({ xml, edits, target }))));
    }
    report(
      `${figure(elements)} elements, the worst of ${SHAPES.length} shapes: new layout / insert and all checks`,
      `${figure(Math.max(...layouts))} / ${figure(Math.max(...inserts))} ms`,
    );
  }
};

export default suite;
