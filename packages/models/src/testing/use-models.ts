import { createSettings } from '@bpms/kernel';
import { createModels } from '../index.ts';
import { startFakeProvider, WIRES } from './fake-provider.ts';

export const KEY = 'sk-installation-key';
export const NO_CHOICE = { tenant: 'acme', settings: new Map() };
const TOOLS = ['role_list', 'user_get'].map((name) => ({
  name,
  description: `The tool ${name}.`,
  parameters: { type: 'object', properties: { id: { type: 'string' } }, additionalProperties: false },
}));

export const user = (text) => ({ role: 'user', text });
export const resultsFor = ({ toolCalls }) =>
  toolCalls.map(({ id, name }) => ({ role: 'tool', callId: id, name, text: `result of ${name}`, isError: false }));

/** One step, with the pieces of text that it streamed. */
export async function step(model, request = {}) {
  const pieces = [];
  const { signal } = new AbortController();
  const usual = { system: 'Be brief.', messages: [user('Hi')], tools: TOOLS, signal, onText: (t) => pieces.push(t) };
  return { ...(await model.step({ ...usual, ...request })), pieces };
}

/** A fake provider for the tests of a file, and installations whose own model it serves. */
export function useModels() {
  const envOf = (wire, env = {}) => ({
    BPMS_AGENT_PROVIDER: WIRES[wire].type,
    BPMS_AGENT_OPENAI_API: WIRES[wire].api,
    BPMS_AGENT_BASE_URL: fake.url + WIRES[wire].path,
    BPMS_AGENT_MODEL: 'mock',
    BPMS_AGENT_API_KEY: KEY,
    ...env,
  });
  const models = (wire, env) =>
    createModels({ settings: createSettings(envOf(wire, env)), admit() {}, audit: { record() {} } });
  const fake = { envOf, models, model: (wire, env) => models(wire, env).chat(NO_CHOICE) };
  beforeAll(async () => void Object.assign(fake, await startFakeProvider()));
  beforeEach(() => {
    fake.reset();
    fake.aimock.onMessage('Hi', { content: 'FIRST, and then the rest of a greeting: één 😀.' }, { chunkSize: 7 });
  });
  afterAll(() => fake.close());
  return fake;
}
