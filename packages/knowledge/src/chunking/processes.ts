import { listProcesses } from '@bpms/bpmn';
import { isProblem } from '@bpms/kernel';
import { opening, toTitle, type Chunk } from './chunk.ts';

/** A chunk per process that shows its labels. Ids, task types and expressions are searched too. Empty for broken XML. */
export function processChunks(xml: string): Chunk[] {
  let processes;
  try {
    processes = listProcesses(xml);
  } catch (error) {
    if (isProblem(error)) return [];
    throw error;
  }
  const lines = xml.split('\n');
  return processes.map(({ id, name, firstLine, lastLine, labels }, place) => {
    const sharesLine = processes[place - 1]?.lastLine === firstLine || processes[place + 1]?.firstLine === lastLine;
    const source = sharesLine ? '' : lines.slice(firstLine - 1, lastLine).join('\n');
    const values = source.match(/(?<=(?<!\bname|Ref)=")[^"]+|(?<=>)[$#=][^<]+/g) ?? [];
    const text = [...new Set([name ?? id, ...labels])].join('\n');
    const content = opening(text);
    const keywords = [text.slice(content.length), ...new Set(values)].join('\n');
    return { line: firstLine, symbol: toTitle(id) || null, title: toTitle(name ?? id), content, keywords };
  });
}
