import { ConfigurationError, isProblem, pause } from '@bpms/kernel/basics';
import type { Api } from './api-client.ts';
import { signedInApi } from './saved-session.ts';
import { printable, printJson } from './terminal.ts';

const RECONNECT_MS = 1000;
const RECONNECTS = 120;

interface RunOptions {
  app?: string;
  continue?: string;
  model?: string;
  reasoningEffort?: string;
  permission?: string;
  branch?: string[];
  webhook?: string;
  userEmail?: string;
  idempotencyKey?: string;
  wait?: boolean;
}

interface HistoryItem {
  sequence: number;
  role: string;
  content: string;
  toolName: string | null;
  isError: boolean;
}

interface RunState {
  agentId: string;
  status: string;
  lastError: string | null;
  pendingConfirmation: { tool: string; url: string } | null;
}

/** Shows the steps on standard error until the run ends, across restarts of the server. */
async function follow(api: Api, path: string): Promise<RunState & { answer: string }> {
  let answer = '';
  let sequence = 0;
  for (let failures = 0; ; await pause(RECONNECT_MS)) {
    try {
      const headers = { 'last-event-id': String(sequence) };
      for await (const { event, data } of api.events('GET', `${path}/events`, undefined, headers)) {
        failures = 0;
        if (event === 'done') return { ...(data as RunState), answer };
        if (event === 'status') {
          const { status, pendingConfirmation: pending } = data as RunState;
          console.error(printable(pending ? `${pending.tool} waits for approval: ${pending.url}` : status));
        } else if (event === 'message') {
          const item = data as HistoryItem;
          sequence = item.sequence;
          answer = item.role === 'assistant' ? item.content : '';
          if (item.toolName) console.error(printable(`${item.toolName}${item.isError ? ` ${item.content}` : ''}`));
        }
      }
    } catch (error) {
      if ((isProblem(error) && error.status < 500) || ++failures > RECONNECTS) throw error;
    }
  }
}

export async function run(words: string[], options: RunOptions): Promise<void> {
  const { app: appId, continue: earlier, reasoningEffort, userEmail, permission, idempotencyKey } = options;
  if (!appId === !earlier) throw new ConfigurationError('Give either --app or --continue.');
  if (earlier && (options.model ?? reasoningEffort ?? userEmail))
    throw new ConfigurationError('A follow-up keeps the --model, --reasoning-effort and --user-email of its run.');
  const api = signedInApi();
  const [runs, models] = process.env.BPMS_TOKEN?.startsWith('bp_')
    ? ['/api/public/v1/agents', '/api/public/v1/models']
    : ['/api/v1/runs', '/api/v1/runs/models'];
  const prompt = {
    prompt: words.join(' '),
    permission,
    permittedBranches: options.branch,
    completionWebhookUrl: options.webhook,
  };
  const post = (path: string, body: object): Promise<RunState> =>
    api.json('POST', path, body, { 'idempotency-key': idempotencyKey });

  let accepted: RunState;
  if (earlier) accepted = await post(`${runs}/${encodeURIComponent(earlier)}/messages`, prompt);
  else {
    const model = options.model ?? (await api.json<{ models: string[] }>('GET', models)).models[0];
    accepted = await post(runs, { ...prompt, appId, model, reasoningEffort, userEmail });
  }
  if (!options.wait) return printJson(accepted);

  console.error(`Run ${accepted.agentId}`);
  const { answer, lastError } = await follow(api, `${runs}/${accepted.agentId}`);
  if (lastError === null) return console.log(printable(answer));
  console.error(printable(lastError));
  process.exitCode = 1;
}
