import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { createSettings } from '@bpms/kernel';
import { createModels } from '@bpms/models';
import { figure, type Suite } from '../suite.ts';

const CLIENTS = 32;
const HOLD = 'Hold the stream open.';

/** A mock model of 50 chunks, in a process of its own so that its CPU is not counted. */
function serve() {
  const event = (delta, finish_reason = null) => {
    const choices = [{ index: 0, delta, finish_reason }];
    return `data: ${JSON.stringify({ id: 'mock', object: 'chat.completion.chunk', created: 1, model: 'mock', choices })}\n\n`;
  };
  const [word, end] = [event({ content: 'word ' }), `${event({}, 'stop')}data: [DONE]\n\n`];
  const server = createServer(async (req, res) => {
    if ((await text(req)).includes(HOLD)) return res.write(word);
    for (let count = 0; count < 50; count++) res.write(word);
    res.end(end);
  });
  server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }, () => process.send(server.address().port));
}
if (process.argv[1] === import.meta.filename) serve();

const toolsOf = (count) =>
  Array.from({ length: count }, (_, index) => ({
    name: `tool_${index}`,
    description: 'Does a thing. '.repeat(15),
    parameters: { type: 'object', properties: { id: { type: 'string', description: 'Names a thing. '.repeat(15) } } },
  }));

const suite: Suite = async ({ scale, report }) => {
  const mock = fork(import.meta.filename);
  const [port] = await once(mock, 'message');
  const settings = createSettings({
    BPMS_AGENT_PROVIDER: 'openai',
    BPMS_AGENT_MODEL: 'mock',
    BPMS_AGENT_BASE_URL: `http://127.0.0.1:${port}/v1`,
  });
  const models = createModels({ settings });
  const system = 'You help with work. '.repeat(50);
  const step = async (request) =>
    (await models.chat({ tenant: 'bench', settings: new Map() })).step({ system, onText() {}, ...request });

  async function cpuPerStep(count, tools, earlierTurns) {
    const turn = [
      { role: 'user', text: 'Hello' },
      { role: 'assistant', text: 'word '.repeat(50) },
    ];
    const messages = [...Array(earlierTurns).fill(turn).flat(), turn[0]];
    const before = process.cpuUsage();
    let left = count;
    await Promise.all(
      Array.from({ length: CLIENTS }, async () => {
        const { signal } = new AbortController();
        while (left-- > 0) await step({ messages, tools, signal });
      }),
    );
    const used = process.cpuUsage(before);
    return `${figure((used.user + used.system) / count / 1000)} ms`;
  }

  try {
    const [one, hundred, steps, streams] = [toolsOf(1), toolsOf(100), Math.ceil(8000 * scale), Math.ceil(5000 * scale)];
    // Memory comes first, before the other runs have grown the heap.
    await cpuPerStep(1, hundred, 0);
    const before = process.memoryUsage.rss();
    const open = [];
    for (let count = 0; count < streams; count++) {
      const controller = new AbortController();
      const request = { messages: [{ role: 'user', text: HOLD }], tools: hundred, signal: controller.signal };
      await new Promise((onText, reject) => step({ ...request, onText }).catch(reject));
      open.push(controller);
    }
    const grown = process.memoryUsage.rss() - before;
    report(`Resident memory added by ${figure(streams)} open streams`, `${figure(grown / 1e6)} MB`);
    for (const controller of open) controller.abort();

    await cpuPerStep(steps, one, 0);
    report('CPU of a step with 1 tool', await cpuPerStep(steps, one, 0));
    report('CPU of a step with 100 tools (55 KB)', await cpuPerStep(steps, hundred, 0));
    report('CPU of a step at the 500th turn (160 KB)', await cpuPerStep(steps / 4, one, 499));
  } finally {
    mock.kill();
  }
};
export default suite;
