import {
  isRecord,
  searchWords,
  type Caller,
  type CallScope,
  type Core,
  type Surface,
  type Tool,
  limit,
} from '@bpms/kernel';
import type { ChatModel, ToolRequest, ToolSpec } from '@bpms/models';

const MATCHES = 8;
const NAMED_TOOLSETS = 50;
/** OpenAI takes 128, and two are for finding the rest. */
const MAX_TOOLS = 126;
/** About half of the window, at four bytes a token. */
const TOOL_BYTES_PER_WINDOW_TOKEN = 2;
const FIND = 'tool_find';
const CALL = 'tool_call';

/** What a model's request comes to: a call for the pipeline, or an answer that needs none. */
export type ResolvedRequest =
  { name: string; input: Record<string, unknown> | undefined; tool?: Tool } | { found: object };

/** The tools of one loop, as its model sees them. */
export interface Toolbox {
  specs: readonly ToolSpec[];
  resolve(request: ToolRequest): ResolvedRequest;
}

export type OpenToolbox = (
  model: Pick<ChatModel, 'contextWindow'>,
  caller: Caller,
  surface: Surface,
  scope?: CallScope,
) => Promise<Toolbox>;

const specOf = ({ name, description, schemas }: Tool): ToolSpec => ({ name, description, parameters: schemas.input });

/** Two fixed tools stand for all the others, since some providers refuse a tool list that changes within a loop. */
function discoverySpecs(deferred: readonly Tool[]): ToolSpec[] {
  const toolsets = [...new Set(deferred.map(({ toolset }) => toolset))].slice(0, NAMED_TOOLSETS).join(', ');
  return [
    {
      name: FIND,
      description: `Finds more tools by keywords, with their inputs. They are in these toolsets: ${toolsets}.`,
      parameters: { type: 'object', properties: { query: { type: 'string' } }, required: ['query'] },
    },
    {
      name: CALL,
      description: `Calls a tool that ${FIND} found.`,
      parameters: {
        type: 'object',
        properties: { name: { type: 'string' }, input: { type: 'object', additionalProperties: true } },
        required: ['name', 'input'],
      },
    },
  ];
}

/** A rare word counts for more than a common one, and a word of the name for more than one of the description. */
function finder(deferred: readonly Tool[]): (query: string) => Tool[] {
  const stems = (text: string): string[] =>
    searchWords(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).map((word) => word.replace(/s$/, ''));
  let index: { tool: Tool; name: Set<string>; text: Set<string> }[] | undefined;
  return (query) => {
    const entries = (index ??= deferred.map((tool) => ({
      tool,
      name: new Set(stems(tool.name)),
      text: new Set(stems(`${tool.name} ${tool.description}`)),
    })));
    const weights = stems(query.slice(0, 500)).map((word) => ({
      word,
      weight: 1 / entries.filter(({ text }) => text.has(word)).length,
    }));
    return entries
      .map(({ tool, name, text }) => ({
        tool,
        score: weights.reduce(
          (sum, { word, weight }) => sum + (name.has(word) ? 2 * weight : text.has(word) ? weight : 0),
          0,
        ),
      }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, MATCHES)
      .map(({ tool }) => tool);
  };
}

/** As many tools as the model has room for. The longest definitions are the first to be left out. */
function fitting(tools: readonly Tool[], contextWindow: number): Set<Tool> {
  let room = contextWindow * TOOL_BYTES_PER_WINDOW_TOKEN;
  const bySize = tools
    .map((tool) => ({ tool, bytes: JSON.stringify(specOf(tool)).length }))
    .sort((a, b) => Number(!a.tool.essential) - Number(!b.tool.essential) || a.bytes - b.bytes);
  return new Set(
    bySize.slice(0, MAX_TOOLS).flatMap(({ tool, bytes }) => ((room -= bytes) >= 0 || tool.essential ? [tool] : [])),
  );
}

export function toolboxes({ tools, settings }: Pick<Core, 'tools' | 'settings'>): OpenToolbox {
  const mountedInPrompt = limit(settings, 'mounted-tools-in-prompt', 24);
  const byOffer = new WeakMap<readonly Tool[], Map<number, Toolbox>>();

  function build(offered: readonly Tool[], contextWindow: number): Toolbox {
    const all = new Set(tools.all());
    const builtIn = offered.filter((tool) => all.has(tool));
    const shown = fitting(offered.length - builtIn.length > mountedInPrompt ? builtIn : offered, contextWindow);
    const deferred = offered.filter((tool) => !shown.has(tool));
    const specs = offered.filter((tool) => shown.has(tool)).map(specOf);
    const byName = new Map(offered.map((tool) => [tool.name, tool]));
    const direct = (name: string, input: ToolRequest['input']): ResolvedRequest => ({
      name,
      input,
      tool: byName.get(name),
    });
    if (deferred.length === 0) return { specs, resolve: ({ name, input }) => direct(name, input) };

    const find = finder(deferred);
    return {
      specs: [...specs, ...discoverySpecs(deferred)],
      resolve({ name, input }) {
        if (name === FIND && input) return { found: { tools: find(String(input.query)).map(specOf) } };
        if (name !== CALL || !input) return direct(name, input);
        const inner = input.input ?? {};
        return direct(String(input.name), isRecord(inner) ? inner : undefined);
      },
    };
  }

  return async ({ contextWindow }, caller, surface, scope) => {
    const offered = await tools.offered(caller, surface, scope);
    const byWindow = byOffer.get(offered) ?? new Map<number, Toolbox>();
    const toolbox = byWindow.get(contextWindow) ?? build(offered, contextWindow);
    byOffer.set(offered, byWindow.set(contextWindow, toolbox));
    return toolbox;
  };
}
