import { readEvents, type Client, type Json } from './client.ts';
import type { Script } from './scripted-model.ts';

/** One call to /assistant/chat, read as the BPMN editor reads it. A refusal rejects with its status and body. */
export async function askAssistant(user: Client, question: string, fields: Json = {}) {
  const { earlier = [], ...more } = fields;
  const response = await user.send('POST', '/assistant/chat', {
    messages: [...earlier, { role: 'user', text: question }],
    currentXml: null,
    plugins: [],
    engineVersion: '0.11.0',
    conversationId: null,
    ...more,
  });
  if (!response.ok) throw Object.assign(new Error('Refused'), { status: response.status, body: await response.json() });
  const events: Json[] = [];
  for await (const event of readEvents(response)) events.push(event);
  const all = (name: string) => events.filter(({ event }) => event === name).map(({ data }) => data);
  return {
    names: events
      .map(({ event }) => event)
      .filter((name, index, names) => name !== 'text' || names[index - 1] !== name),
    text: all('text').reduce((sum, { text }) => sum + text, '') as string,
    xml: all('proposal')[0]?.bpmnXml as string,
    review: all('review')[0],
    error: all('error')[0],
    conversation: all('conversation')[0],
  };
}

/** A model that sends each list of edits in a call of its own, and then says that it is done. */
export const edits =
  (...batches: Json[][]): Script =>
  ({ body }) => {
    const batch = batches[body.messages.filter(({ role }) => role === 'tool').length];
    return batch ? { calls: [['bpmn_edit', { edits: batch }]] } : 'Done.';
  };

export const SIMPLE_EDITS = [
  { op: 'add', type: 'startEvent', id: 'start' },
  { op: 'add', type: 'userTask', id: 'work', name: 'Work', after: 'start' },
  { op: 'add', type: 'endEvent', id: 'end', after: 'work' },
];
