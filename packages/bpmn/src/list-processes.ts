import { DEFAULT_LIMITS } from './limits.ts';
import { NS, typeOf } from './model/kinds.ts';
import { parseXml } from './xml/parse.ts';

export interface ProcessSummary {
  id: string;
  /** Its own name, or else its pool's. */
  name: string | undefined;
  /** From 1, both included. */
  firstLine: number;
  lastLine: number;
  /** The names, notes and documentation inside it, each once, in document order. */
  labels: string[];
}

/** Parses on the calling thread, and runs no checks. Throws the engine's refusals, at the default limits. */
export function listProcesses(xml: string): ProcessSummary[] {
  const { root } = parseXml(xml, DEFAULT_LIMITS);
  const pools = root.all('collaboration', NS.bpmn).flatMap((collaboration) => collaboration.all('participant'));
  const poolNames = new Map(pools.map((pool) => [pool.get('processRef'), pool.get('name')]));
  return root.all('process', NS.bpmn).map((process) => {
    const labels = process
      .subtree((element) => element.uri === NS.bpmn)
      .map((element) => (['documentation', 'text'].includes(typeOf(element)) ? element.text : element.get('name')))
      .map((label) => label?.replace(/\s+/g, ' ').trim() ?? '');
    return {
      id: process.get('id') ?? '',
      name: process.get('name') || poolNames.get(process.get('id')) || undefined,
      firstLine: process.firstLine,
      lastLine: process.lastLine,
      labels: [...new Set(labels.filter(Boolean))],
    };
  });
}
