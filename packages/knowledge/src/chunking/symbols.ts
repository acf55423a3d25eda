import type { Node } from 'web-tree-sitter';
import type { Mark, Outline } from './chunk.ts';
import { parserFor } from './grammars.ts';

const PARSE_MS = 5000;
const MAX_DEPTH = 8;

// The grammars agree on most node names, so one table serves them all.
const NAMESPACE = /^(namespace_(declaration|definition)|internal_module|module|mod_item)$/;
const TYPE =
  /^((abstract_class|class|interface|struct|record|object|trait|annotation_type)_(declaration|definition)|class|companion_object|(impl|trait)_item)$/;
const MEMBER =
  /^((function|generator_function|method|constructor|compact_constructor|destructor|operator|enum|delegate|type_alias)_(declaration|definition)|(singleton_)?method|(function|struct|enum)_item|type_spec|secondary_constructor)$/;
const WRAPPER =
  /^(export_statement|decorated_definition|ambient_declaration|expression_statement|(type|lexical|variable)_declaration)$/;
const BINDING = /^(variable_declarator|assignment_expression|(public_)?field_definition)$/;
const FUNCTION = /^(arrow_function|function_expression|generator_function)$/;
const PREAMBLE = /comment$|^(decorator|attribute_item)$/;
const ANNOTATION = /^(attribute_list|decorator|(marker_)?annotation)$/;

interface Declaration {
  node: Node;
  name: string;
  body: Node | undefined;
}

const field = (node: Node | undefined, ...names: string[]): Node | undefined =>
  names.map((name) => node?.childForFieldName(name)).find((child) => child != null) ?? undefined;

function declarationIn(node: Node): Declaration | undefined {
  const { type } = node;
  if (WRAPPER.test(type)) {
    const inner = node.namedChildren.find((child) => !PREAMBLE.test(child.type));
    return inner && declarationIn(inner);
  }
  if (BINDING.test(type)) {
    const value = field(node, 'value', 'right');
    if (!value || !FUNCTION.test(value.type)) return undefined;
    return { node, name: field(node, 'name', 'property', 'left')?.text ?? '', body: field(value, 'body') };
  }
  if (FUNCTION.test(type)) return { node, name: 'default', body: field(node, 'body') };
  if (!MEMBER.test(type) && !TYPE.test(type) && !NAMESPACE.test(type)) return undefined;
  const receiver = field(node, 'receiver')?.descendantsOfType('type_identifier')[0];
  return {
    node,
    name: qualify(receiver?.text, field(node, 'name', 'type')?.text),
    body: field(node, 'body') ?? node.namedChildren.find((child) => child.type.endsWith('_body')),
  };
}

const qualify = (...names: (string | undefined)[]): string => names.filter(Boolean).join('.');

/** Where a declaration's own words begin, after its annotations. */
function firstWord(node: Node): number | undefined {
  for (const child of node.children) {
    if (ANNOTATION.test(child.type) || PREAMBLE.test(child.type)) continue;
    const nested = child.type === 'modifiers' || node.type === 'decorated_definition';
    const start = nested ? firstWord(child) : child.startIndex;
    if (start !== undefined) return start;
  }
  return undefined;
}

function signature(text: string, outer: Node, { body }: Declaration): string {
  const head = text.slice(firstWord(outer), body?.startIndex ?? outer.endIndex).slice(0, 1000);
  const end = head.search(body ? /:\s*#/ : /\{|$/);
  return (end < 0 ? head : head.slice(0, end)).trim().replace(/ ?(=>|[:;=])$/, '');
}

function markSymbols(text: string, parent: Node, scope: Omit<Mark, 'row'>, depth: number, marks: Mark[]): void {
  const add = (mark: Mark): void => {
    if (mark.row > (marks.at(-1)?.row ?? -1)) marks.push(mark);
  };
  let preamble: number | undefined;
  let lastRow = -1;
  let afterSymbol = false;
  for (const node of parent.namedChildren) {
    const { row } = node.startPosition;
    const start = preamble !== undefined && row <= lastRow + 1 ? preamble : row;
    const trailing = row === lastRow && preamble === undefined;
    const end = node.endPosition;
    lastRow = end.column === 0 ? end.row - 1 : end.row;
    preamble = undefined;
    if (PREAMBLE.test(node.type)) {
      if (!trailing) preamble = start;
      continue;
    }
    const found = declarationIn(node);
    const isNamespace = found !== undefined && NAMESPACE.test(found.node.type);
    let inner = scope;
    if (found && !isNamespace) {
      inner = { symbol: qualify(scope.symbol, found.name), title: signature(text, node, found) };
      add({ ...inner, row: start });
    } else if (afterSymbol && !trailing) add({ ...scope, row: start });
    afterSymbol = found !== undefined;
    if (found?.body && depth < MAX_DEPTH && (isNamespace || TYPE.test(found.node.type))) {
      markSymbols(text, found.body, inner, depth + 1, marks);
    }
  }
}

/**
 * A mark per type and function, at the comments and annotations above it. Code between them belongs to the enclosing
 * type, or has the title `fileName`. Undefined without a grammar, or when parsing takes too long.
 */
export async function codeOutline(extension: string, text: string, fileName: string): Promise<Outline | undefined> {
  const parser = await parserFor(extension);
  const deadline = Date.now() + PARSE_MS;
  const tree = parser?.parse(text, null, { progressCallback: () => Date.now() > deadline });
  if (!tree) return void parser?.reset();
  try {
    const marks: Mark[] = [];
    markSymbols(text, tree.rootNode, { title: fileName }, 0, marks);
    return { title: marks.find(({ symbol }) => symbol)?.symbol, marks };
  } finally {
    tree.delete();
  }
}
