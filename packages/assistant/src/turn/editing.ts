import { describeFinding, type Edit, type Finding } from '@bpms/bpmn';
import { problem } from '../problems.ts';
import { isRefusal, type Draft, type Version } from './draft.ts';
import { XmlFilter } from './xml-filter.ts';

const FINDINGS_SHOWN = 20;

export interface EditOutcome {
  ok: boolean;
  findings: Finding[];
  /** The lines of the outline that are new. */
  outline: string;
  next: string;
}

/** A model's work on a draft, with a bounded number of repairs. */
export interface Editing {
  filter: XmlFilter;
  edit(edits: Edit[]): Promise<EditOutcome>;
  /** Checks the model's answer. A text says what it must still put right. */
  review(): Promise<string | undefined>;
  /** Why the latest attempt could not be applied at all. */
  refusal(): string | undefined;
}

const newFindings = ({ findings }: Version): Finding[] =>
  findings.filter(({ isNew }) => isNew).slice(0, FINDINGS_SHOWN);

function newLines(before: Version, after: Version): string {
  const known = new Set(before.outline.split('\n'));
  return after.outline
    .split('\n')
    .filter((line) => !known.has(line))
    .join('\n');
}

export function startEditing(draft: Draft, maxRepairs: number): Editing {
  const filter = new XmlFilter();
  let failures = 0;
  let refusal: string | undefined;
  let usedEdits = false;
  let objectedTo: Version | undefined;
  const mayTry = (): boolean => failures <= maxRepairs;

  async function attempt(change: () => Promise<Version>): Promise<Version> {
    try {
      const version = await change();
      refusal = undefined;
      if (!version.ok) failures++;
      return version;
    } catch (error) {
      failures++;
      refusal = (error as Error).message;
      throw error;
    }
  }

  return {
    filter,
    refusal: () => refusal,

    async edit(edits) {
      if (!mayTry()) throw problem('assistant.repairs-spent', 'No repairs are left. Tell the user what is wrong.');
      const before = draft.current();
      const after = await attempt(() => draft.edit(edits));
      usedEdits = true;
      const next = after.ok
        ? 'The diagram will be proposed when you answer.'
        : 'The edits are applied, but nothing is proposed until further edits have repaired the errors.';
      return { ok: after.ok, findings: newFindings(after), next, outline: newLines(before, after) };
    },

    async review() {
      const xml = filter.takeXml();
      // Beside edits that worked, XML only illustrates them.
      if (xml !== undefined && mayTry() && !(usedEdits && draft.current().ok)) {
        try {
          await attempt(() => draft.replace(xml));
        } catch (error) {
          if (!isRefusal(error)) throw error;
          return mayTry() ? `Your XML was not shown or used. ${error.message} Make changes with bpmn_edit.` : undefined;
        }
      }
      const version = draft.current();
      if (version.ok || version === objectedTo || !mayTry()) return undefined;
      objectedTo = version;
      const errors = newFindings(version).map(describeFinding).join('\n');
      const changes = newLines(draft.start, version);
      return `The diagram cannot be proposed yet. Repair these with bpmn_edit:\n${errors}\n\nIts new lines:\n${changes}`;
    },
  };
}
