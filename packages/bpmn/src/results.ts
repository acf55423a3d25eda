import { z } from 'zod';

export const pluginSchema = z.object({
  taskType: z.string(),
  parameterSchemaJson: z.string().nullish(),
});

/** The Fleans engine that a diagram is meant for. */
export interface Target {
  /** A version that cannot be read is held to what every release accepts. */
  engineVersion?: string | null;
  /** The plugins that the process may use. Without the list, plugin types and inputs are not checked. */
  plugins?: z.output<typeof pluginSchema>[] | null;
}

export const findingSchema = z.object({
  code: z.string(),
  severity: z.enum(['error', 'warning']),
  element: z.string().describe('The id that edits use for it.'),
  message: z.string(),
  remedy: z.string(),
  refusedBy: z
    .enum(['converter', 'some-converters', 'deploy', 'nothing'])
    .describe('Where Fleans refuses the diagram for this. some-converters: it depends on the release.'),
  isNew: z.boolean().describe('False if the diagram had this fault before.'),
});
export type Finding = z.output<typeof findingSchema>;

export const reportSchema = z.object({
  ok: z.boolean().describe('No finding is both new and an error.'),
  soundness: z.enum(['sound', 'unsound', 'undecided']),
  findings: z.array(findingSchema).describe('New errors first, then old errors, then warnings.'),
  omitted: z.int().describe('How many more findings there are.'),
});
export type Report = z.output<typeof reportSchema>;

export const diffSchema = z.object({
  added: z.array(z.string()),
  removed: z.array(z.string()),
  changed: z.array(z.string()),
});
export type Diff = z.output<typeof diffSchema>;

export interface ValidateRequest {
  xml: string;
  /** Adds the Fleans profile to the checks. */
  target?: Target;
  /** The diagram whose faults are not new. With none, all are. */
  baseline?: string | null;
}

export interface EditRequest {
  /** With none, the edits build on an empty process, `Process_1`. */
  xml?: string | null;
  /** As `editsSchema` describes them. */
  edits: unknown;
  target?: Target;
  /** The diagram that findings and the diff are measured against: by default `xml`, and null for a blank one. */
  baseline?: string | null;
}

export interface EditResult extends Report {
  xml: string;
  outline: string;
  diff: Diff;
}

/** Every call rejects with a `bpmn.*` problem whose message a person or a model can act on. */
export interface BpmnEngine {
  outline(xml: string): Promise<string>;
  validate(request: ValidateRequest): Promise<Report>;
  /** Resolves with the edited text even if it has new faults: see `ok`. */
  edit(request: EditRequest): Promise<EditResult>;
  /** Null stands for a blank diagram. */
  diff(before: string | null, after: string): Promise<Diff>;
}

/** Tenants share the threads, so each call counts against its own tenant's share. */
export type EngineOf = (caller: { tenant: string }) => BpmnEngine;

const CONSEQUENCES: Record<Finding['refusedBy'], string> = {
  converter: ' The Fleans converter will refuse the diagram until this is fixed.',
  'some-converters': ' Some Fleans releases refuse the diagram for this.',
  deploy: ' Fleans will refuse to deploy the diagram until this is fixed.',
  nothing: '',
};

/** One line for a person or a model. */
export function describeFinding({ code, element, message, remedy, refusedBy }: Finding): string {
  return `${code} at ${element}: ${message}${CONSEQUENCES[refusedBy]} ${remedy}`;
}
