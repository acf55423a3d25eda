import { flowsIn, miwgFiles } from '../../../packages/bpmn/src/testing/miwg.ts';
import { askAssistant, edits } from '../../support/editor.ts';
import { startInstallation } from '../../support/installation.ts';
import { figure, percentile, timeEach, type Suite } from '../suite.ts';

const suite: Suite = async ({ scale, mode, report }) => {
  const bpms = await startInstallation({ mode });
  try {
    const cases = [];
    for (const { name, xml } of miwgFiles()) {
      const flows = flowsIn((await bpms.operator.tool('bpmn_outline', { xml })).outline);
      const flowId = flows[Math.floor(flows.length / 2)].id;
      cases.push({ name, xml, edit: { op: 'insert', flowId, type: 'userTask', id: 'Review', name: 'Review' } });
    }

    const unproposed = new Set<string>();
    const times = await timeEach(cases.length * Math.ceil(3 * scale), async (index) => {
      const { name, xml, edit } = cases[index % cases.length];
      bpms.model.script = edits([edit]);
      const answer = await askAssistant(bpms.operator, 'Add a review', { currentXml: xml });
      if (!answer.xml?.includes('"Review"')) unproposed.add(name);
    });

    const missing = unproposed.size > 0 ? `; not ${[...unproposed].join(', ')}` : '';
    report('Files that get a proposal', `${cases.length - unproposed.size} of ${cases.length}${missing}`);
    report('One turn, median and p95', `${figure(percentile(times, 0.5))} ms, ${figure(percentile(times, 0.95))} ms`);
  } finally {
    await bpms.close();
  }
};
export default suite;
