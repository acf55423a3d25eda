import { useInstallation } from '../support/installation.ts';
import { downloadModel, startOllama } from './ollama.ts';

const MODEL = 'smollm2-primed';
const FILES = [
  'config.json',
  'model.safetensors',
  'special_tokens_map.json',
  'tokenizer.json',
  'tokenizer_config.json',
];
const QUESTION = 'Which roles does my tenant have?';
const CALL = '<tool_call>{"name": "role_list", "arguments": {}}</tool_call>';
const turn = (role, text) => `<|im_start|>${role}\n${text}<|im_end|>\n`;

// SmolLM2-135M is too small to choose a tool from its description. So its template names the tools without their
// schemas and, until a result is in, shows the call as an example. The model's tokens and Ollama's parsing are real.
const EXAMPLES = [QUESTION, 'List the roles.', QUESTION].map((text) => turn('user', text) + turn('assistant', CALL));
const TEMPLATE = [
  '{{ $primed := false }}',
  '{{ range .Tools }}{{ if eq .Function.Name "role_list" }}{{ $primed = true }}{{ end }}{{ end }}',
  '{{ range .Messages }}{{ if eq .Role "tool" }}{{ $primed = false }}{{ end }}{{ end }}',
  '{{ range .Messages }}',
  `{{ if eq .Role "system" }}${turn('system', '{{ .Content }}')}{{ if $primed }}${EXAMPLES.join('')}{{ end }}`,
  '{{ else if .ToolCalls }}{{ if $primed }}{{ range .ToolCalls }}',
  '<tool_call>{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}</tool_call>{{ end }}{{ end }}',
  `{{ else if eq .Role "tool" }}${turn('user', 'Answer in a sentence, from this data: {{ .Content }}')}`,
  `{{ else }}${turn('{{ .Role }}', '{{ .Content }}')}{{ end }}`,
  '{{ end }}<|im_start|>assistant\n',
].join('');
// The compatible endpoints set a temperature of their own, so top_k is what makes the answers repeatable.
const PARAMETERS = { top_k: 1, num_predict: 32, num_thread: 1 };

let ollama;
let admin;

beforeAll(async () => {
  const folder = await downloadModel('HuggingFaceTB/SmolLM2-135M-Instruct', FILES);
  ollama = await startOllama({ OLLAMA_CONTEXT_LENGTH: '8192' });
  const parameters = Object.entries(PARAMETERS).map((pair) => `PARAMETER ${pair.join(' ')}`);
  await ollama.importModel(MODEL, folder, [...parameters, `TEMPLATE """${TEMPLATE}"""`].join('\n'));
}, 1_200_000);
afterAll(() => ollama?.stop());

const bpms = useInstallation(() => {
  const entry = (type, path = '') => ({ type, 'base-url': ollama.url + path, 'allow-private': true });
  return {
    env: {
      BPMS_AGENT_PROVIDER: 'ollama',
      BPMS_AGENT_MODEL: MODEL,
      BPMS_AGENT_BASE_URL: ollama.url,
      BPMS_AGENT_API_KEY: undefined,
    },
    config: {
      agent: {
        providers: {
          'chat-completions': entry('openai', '/v1'),
          responses: { ...entry('openai', '/v1'), api: 'responses' },
          messages: entry('anthropic'),
        },
      },
    },
  };
});

beforeEach(async () => {
  admin = await bpms.newTenant();
});

const choose = (provider, model = MODEL) => admin.tool('provider_set', { provider, model, apiKey: 'unchecked' });

describe.each([
  ["the installation's ollama provider", undefined],
  ['its Chat Completions endpoint', 'chat-completions'],
  ['its Responses endpoint', 'responses'],
  ['its Anthropic endpoint', 'messages'],
])('a real Ollama server, through %s', (_, provider) => {
  beforeEach(() => provider && choose(provider));

  it('answers a question, and the answer joins the history', async () => {
    const user = await bpms.newUser(admin, []);
    const { conversationId, ...turn } = await user.chat('What is the capital of France?');
    expect(turn).toEqual({ answer: expect.stringContaining('Paris'), done: true });
    expect((await user.history(conversationId)).at(-1)).toEqual({ role: 'assistant', text: turn.answer });
  }, 300_000);

  it('answers after an audited tool call', async () => {
    const user = await bpms.newUser(admin, ['roles.read']);
    expect(await user.chat(QUESTION)).toMatchObject({ answer: expect.stringMatching(/\w/), done: true });
    expect(await admin.audit('tool=role_list')).toMatchObject([
      { actor: user.id, surface: 'agent', outcome: 'succeeded' },
    ]);
  }, 300_000);
});

it('tells a tenant that the server has no such model', async () => {
  await choose('chat-completions', 'missing');
  expect(await admin.tool('provider_test')).toMatchObject({
    ok: false,
    items: [{ problem: { detail: expect.stringMatching(/no such model.*missing/) } }],
  });
});
