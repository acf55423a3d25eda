import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createSettings } from '@bpms/kernel';
import { createModels } from '@bpms/models';
import { WIRES } from '../../../packages/models/src/testing/fake-provider.ts';
import { times } from '../content.ts';
import { figure, type Suite } from '../suite.ts';

const CLIENTS = 32;
const HOLD = 'Hold the stream open.';
const SYSTEM = 'You help with work. '.repeat(50);
const ANSWER = 'word '.repeat(50);

const toolsOf = (count) =>
  times(count, (index) => ({
    name: `tool_${index}`,
    description: 'Does a thing. '.repeat(15),
    parameters: { type: 'object', properties: { id: { type: 'string', description: 'Names a thing. '.repeat(15) } } },
  }));

function heldBytes() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  runInNewContext('gc')();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

async function measure(env: Record<string, string>, scale: number): Promise<string> {
  const models = createModels({ settings: createSettings(env) });
  const step = async (request) =>
    (await models.chat({ tenant: 'bench', settings: new Map() })).step({ system: SYSTEM, onText() {}, ...request });

  async function cpuPerStep(count, tools, earlierTurns) {
    const question = () => ({ role: 'user', text: 'Hello' });
    const messages = [
      ...times(earlierTurns, () => [question(), { role: 'assistant', text: ANSWER }]).flat(),
      question(),
    ];
    const before = process.cpuUsage();
    let left = count;
    await Promise.all(
      times(CLIENTS, async () => {
        const { signal } = new AbortController();
        while (left-- > 0)
          if ((await step({ messages, tools, signal })).message.text !== ANSWER) throw new Error('A wrong answer');
      }),
    );
    const used = process.cpuUsage(before);
    return figure((used.user + used.system) / count / 1000);
  }

  async function bytesPerStream(count, tools) {
    const before = heldBytes();
    const open = times(count, () => new AbortController());
    for (const { signal } of open) {
      const request = { messages: [{ role: 'user', text: HOLD }], tools, signal };
      await new Promise((onText, reject) => step({ ...request, onText }).catch(reject));
    }
    const grown = heldBytes() - before;
    for (const controller of open) controller.abort();
    return grown / count;
  }

  const [one, hundred, steps] = [toolsOf(1), toolsOf(100), Math.ceil(4000 * scale)];
  await cpuPerStep(steps, one, 0);
  const cpu = [
    await cpuPerStep(steps, one, 0),
    await cpuPerStep(steps, hundred, 0),
    await cpuPerStep(steps / 4, one, 499),
  ];
  return `${cpu.join(' / ')} ms; ${figure((await bytesPerStream(Math.ceil(1000 * scale), hundred)) / 1000)} KB`;
}

const suite: Suite = async ({ scale, only, report }) => {
  const mock = fork(new URL('../mock-protocols.ts', import.meta.url), [HOLD]);
  const [port] = await once(mock, 'message');
  try {
    for (const [name, { type, api, path }] of Object.entries(WIRES).filter(([name]) => only.test(name))) {
      const env = {
        BPMS_AGENT_PROVIDER: type,
        BPMS_AGENT_OPENAI_API: api,
        BPMS_AGENT_MODEL: 'mock',
        BPMS_AGENT_BASE_URL: `http://127.0.0.1:${port}${path}`,
        BPMS_AGENT_CONTEXT_WINDOW: '128000',
      };
      const what = 'CPU of a step with 1 tool / 100 tools / at the 500th turn; held by an open stream';
      report(`${name}: ${what}`, await measure(env, scale));
    }
  } finally {
    mock.kill();
  }
};
export default suite;
