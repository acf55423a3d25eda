import { queryClient, refresh, type Page } from '../api/data.ts';
import { API, connectionLost, eventsOf, isPassing, pause, Problem, request, send, withQuery } from '../api/http.ts';
import type { ProblemBody } from '../api/http.ts';
import { createStore } from '../api/store.ts';
import type { Message, Turn } from './thread.tsx';

export const CONVERSATIONS = `${API}/agent/conversations`;
export const messagesPath = (id: string): string => `${CONVERSATIONS}/${id}/messages`;

const RECONNECT_MS = 1000;
const RECONNECTS = 15;
const SAVED = 'bpms.turn.';

interface AgentTurn extends Turn {
  /** How many messages came before it. */
  after: number;
  turnId?: string;
}

/** By conversation. */
const turns = createStore<Record<string, AgentTurn | undefined>>({});
const show = (id: string, turn?: AgentTurn): void => turns.set({ [id]: turn });

export const useTurn = (id: string): AgentTurn | undefined => turns.use()[id];

/** Reads the answer to its `done`, and asks for the rest whenever the connection breaks. */
async function readAnswer(id: string, update: (change: Partial<AgentTurn>) => AgentTurn): Promise<void> {
  let turn = update({});
  for (let failures = 0; failures < RECONNECTS; failures++) {
    const { turnId, question, answer } = turn;
    let ending: Problem | undefined;
    try {
      const response = turnId
        ? await send(withQuery(`${CONVERSATIONS}/${id}/stream`, { turnId, offset: answer.length }))
        : await send(messagesPath(id), { body: { text: question } });
      turn = update({ turnId: turnId ?? response.headers.get('bpms-turn-id')!, reconnecting: false });
      sessionStorage.setItem(SAVED + id, JSON.stringify({ ...turn, answer: '' }));
      failures = 0;
      for await (const { event, data } of eventsOf<ProblemBody & { text: string }>(response)) {
        if (event === 'done') return;
        if (event === 'error') ending = new Problem(data);
        else turn = update({ answer: turn.answer + data.text });
      }
    } catch (error) {
      // A message is never sent twice: its tools may have run.
      if (!turn.turnId || !isPassing(error)) throw error;
    }
    if (ending) throw ending;
    turn = update({ reconnecting: true });
    await pause(RECONNECT_MS);
  }
  throw connectionLost();
}

async function follow(id: string, turn: AgentTurn): Promise<void> {
  function update(change: Partial<AgentTurn>): AgentTurn {
    show(id, (turn = { ...turn, ...change }));
    return turn;
  }
  const error = await readAnswer(id, update).catch((problem: Problem) => problem);
  sessionStorage.removeItem(SAVED + id);
  // A turn that ended while nobody was reading is in the history whole or not at all.
  const mayBeKept = !error || error.status === 0 || error.code === 'agent.turn-not-found';
  const history = mayBeKept ? await request<Page<Message>>(messagesPath(id)).catch(() => undefined) : undefined;
  if (history) queryClient.setQueryData([messagesPath(id), {}], history);
  if (history && history.items.length > turn.after) show(id);
  else update({ error: error ?? connectionLost(), reconnecting: false });
  await refresh(CONVERSATIONS);
}

export function ask(id: string, question: string, after: number): void {
  void follow(id, { question, answer: '', after });
}

/** Picks up the turn that this tab was reading before it was reloaded. */
export function resume(id: string): void {
  const saved = sessionStorage.getItem(SAVED + id);
  if (saved && !turns.get()[id]) void follow(id, JSON.parse(saved) as AgentTurn);
}

export async function stop(id: string): Promise<void> {
  await send(`${CONVERSATIONS}/${id}/cancel`, { body: { turnId: turns.get()[id]?.turnId } });
}
