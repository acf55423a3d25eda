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
import type { ToolRequest, ToolSpec } from '@bpms/models';

const MATCHES = 8;
const NAMED_TOOLSETS = 50;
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

export type OpenToolbox = (caller: Caller, surface: Surface, scope?: CallScope) => Promise<Toolbox>;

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

export function toolboxes({ tools, settings }: Core): OpenToolbox {
  const inPrompt = limit(settings, 'mounted-tools-in-prompt', 24);
  const byOffer = new WeakMap<readonly Tool[], Toolbox>();

  function build(offered: readonly Tool[]): Toolbox {
    const builtIn = new Set(tools.all());
    const mounted = offered.filter((tool) => !builtIn.has(tool));
    const byName = new Map(offered.map((tool) => [tool.name, tool]));
    const direct = (name: string, input: ToolRequest['input']): ResolvedRequest => ({
      name,
      input,
      tool: byName.get(name),
    });
    if (mounted.length <= inPrompt)
      return { specs: offered.map(specOf), resolve: ({ name, input }) => direct(name, input) };

    const find = finder(mounted);
    return {
      specs: [...offered.filter((tool) => builtIn.has(tool)).map(specOf), ...discoverySpecs(mounted)],
      resolve({ name, input }) {
        if (name === FIND && input) return { found: { tools: find(String(input.query)).map(specOf) } };
        if (name !== CALL || !input) return direct(name, input);
        const inner = input.input ?? {};
        return direct(String(input.name), isRecord(inner) ? inner : undefined);
      },
    };
  }

  return async (caller, surface, scope) => {
    const offered = await tools.offered(caller, surface, scope);
    const toolbox = byOffer.get(offered) ?? build(offered);
    byOffer.set(offered, toolbox);
    return toolbox;
  };
}
