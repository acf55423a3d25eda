import type { BpmnEngine, Diff, Edit, EditResult, Target } from '@bpms/bpmn';
import { isProblem } from '@bpms/kernel';
import { isFixRequest, type AssistantTurn, type Proposal } from './assistant-turn.ts';

const LAYOUT = [{ op: 'layout' }];
const NO_DIFF: Diff = { added: [], removed: [], changed: [] };
const HAS_SHAPES = /<(?:[\w.-]+:)?BPMNShape\b/;

/** A state of the diagram. A blank one has no XML. */
export type Version = Omit<EditResult, 'xml'> & { xml: string | null };

const BLANK: Version = {
  xml: null,
  outline: '',
  ok: true,
  soundness: 'sound',
  findings: [],
  omitted: 0,
  diff: NO_DIFF,
};

/** Whether the engine refused the XML or the edits, rather than being unable to work. */
export const isRefusal = (error: unknown): error is Error =>
  isProblem(error) && error.code.startsWith('bpmn.') && error.code !== 'bpmn.busy';

/** The diagram of one turn, from what the editor sent to what is proposed. */
export interface Draft {
  /** The open diagram or, in a fix, the proposal that was refused. Its faults block nothing. */
  readonly start: Version;
  readonly startsFromProposal: boolean;
  /** The last proposal, if the tab is still blank. Edits that do not fit a blank diagram apply to it. */
  readonly unapplied?: Version;
  current(): Version;
  edit(edits: Edit[]): Promise<Version>;
  /** Takes XML that the model wrote in place of the diagram. */
  replace(xml: string): Promise<Version>;
  /** Undefined unless the diagram has changed and has no new error. */
  proposal(): Promise<Proposal | undefined>;
}

/** Rejects with a `bpmn.*` problem if the open diagram cannot be read. */
export async function openDraft(engine: BpmnEngine, turn: AssistantTurn): Promise<Draft> {
  const target: Target = { engineVersion: turn.engineVersion, plugins: turn.plugins };
  const open = turn.currentXml?.trim() ? turn.currentXml : null;

  async function inspect(xml: string, baseline: string | null): Promise<Version> {
    const [outline, report] = await Promise.all([engine.outline(xml), engine.validate({ xml, target, baseline })]);
    return { ...report, xml, outline, diff: NO_DIFF };
  }
  const unreadable = (error: unknown): undefined => {
    if (!isRefusal(error)) throw error;
  };

  const { lastProposal } = turn;
  const proposed = lastProposal ? await inspect(lastProposal, lastProposal).catch(unreadable) : undefined;
  const refused = isFixRequest(turn.question) ? proposed : undefined;
  const start = refused ?? (open ? await inspect(open, open) : BLANK);
  const unapplied = start === BLANK ? proposed : undefined;
  // An editor's new file holds a process and a start event at most.
  let isNew = start.outline.split('\n', 3).length <= 2;
  let baseline = start.xml;
  let current = start;
  let lastGood = start;
  let steps = 0;

  function advance(version: Version): Version {
    if (version.ok) lastGood = version;
    steps++;
    return (current = version);
  }

  async function edit(edits: Edit[]): Promise<Version> {
    try {
      return await engine.edit({ xml: current.xml, edits, target, baseline });
    } catch (error) {
      // Asked for a repair, a model often sends all of its edits again, corrected.
      const other = current === start ? unapplied : current !== lastGood && lastGood;
      if (!other || !isRefusal(error)) throw error;
      const itsBaseline = other === unapplied ? other.xml : baseline;
      const result = await engine
        .edit({ xml: other.xml, edits, target, baseline: itsBaseline })
        .catch(() => Promise.reject(error));
      if (other === unapplied) [baseline, lastGood, isNew] = [itsBaseline, other, false];
      return result;
    }
  }

  return {
    start,
    startsFromProposal: start === refused,
    unapplied,
    current: () => current,
    edit: async (edits) => advance(await edit(edits)),

    async replace(xml) {
      if (!baseline || !HAS_SHAPES.test(xml))
        return advance(await engine.edit({ xml, edits: LAYOUT, target, baseline }));
      return advance({ ...(await inspect(xml, baseline)), diff: await engine.diff(baseline, xml) });
    },

    async proposal() {
      if (!current.ok || current.xml === null || current.xml === start.xml) return undefined;
      // Shapes that were added step by step only made room for each other.
      const { xml, soundness, findings, omitted, diff } =
        isNew && steps > 1
          ? await engine.edit({ xml: current.xml, edits: LAYOUT, target, baseline })
          : { ...current, xml: current.xml };
      const againstOpen = baseline === open ? diff : await engine.diff(open, xml).catch(unreadable);
      return { bpmnXml: xml, review: { diff: againstOpen ?? diff, soundness, findings, omitted } };
    },
  };
}
