import type { Message } from '../turn/assistant-turn.ts';

const OMITTED = '[BPMN proposal omitted]';
/** More than a model's window holds. */
const REMEMBERED_CHARS = 1_000_000;

/** The turns before a question. */
export interface Earlier {
  messages: Message[];
  /** The proposal of the last answer, if it had one. */
  lastProposal(): Promise<string | undefined>;
}

export const withOmittedProposal = (text: string): string => `${text}\n\n${OMITTED}`.trimStart();

export const withProposal = (text: string, xml: string): string => `${text}\n\n\`\`\`xml\n${xml}\n\`\`\``.trimStart();

/** The editor puts a proposal last. Its XML may hold backticks of its own. */
function splitProposal(text: string): { text: string; xml?: string } {
  const opening = /```xml\r?\n/.exec(text);
  const end = text.lastIndexOf('```');
  if (!opening || end <= opening.index) return { text };
  const xml = text.slice(opening.index + opening[0].length, end).replace(/\r?\n$/, '');
  return { text: text.slice(0, opening.index) + OMITTED + text.slice(end + 3), xml };
}

/** The turns that a stateless call carries. */
export function carriedTurns(messages: readonly Message[]): Earlier {
  const split = messages.map(({ role, text }) => ({ role, ...(role === 'user' ? { text } : splitProposal(text)) }));
  return {
    messages: split.map(({ role, text }) => ({ role, text })),
    lastProposal: async () => split.findLast(({ role }) => role === 'assistant')?.xml,
  };
}

/** Without empty messages, which providers refuse, and without those too far back to reach a model. */
export function recent(messages: readonly Message[]): Message[] {
  let chars = 0;
  const lastLeftOut = messages.findLastIndex(({ text }) => (chars += text.length) > REMEMBERED_CHARS);
  return messages.slice(lastLeftOut + 1).filter(({ text }) => text.trim() !== '');
}
