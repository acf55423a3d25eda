import { z } from 'zod';
import type { Diagram } from '../../model/diagram.ts';
import { isTrue } from '../../model/reading.ts';
import type { Target } from '../../results.ts';
import type { XmlElement } from '../../xml/element.ts';
import { fault, type Fault, type Rule } from '../rule.ts';

/** The generations of the Fleans converter, oldest first, each named for what it brought. */
export const Converter = { original: 0, choosesProcess: 1, freeMappings: 2, pluginVersions: 3, scriptWorkers: 4 };

const parameterSchema = z.object({
  parameters: z.array(
    z.object({
      name: z.string(),
      type: z.string(),
      required: z.boolean().nullish(),
      defaultValue: z.string().nullish().catch(null),
    }),
  ),
});
type Parameter = z.output<typeof parameterSchema>['parameters'][number];

export interface FleansContext {
  diagram: Diagram;
  converter: number;
  /** The one process that this converter reads. */
  process: XmlElement | undefined;
  /** That process and all in it. */
  elements: XmlElement[];
  roots: XmlElement[];
  /** The parameters of each plugin, if it has a schema that can be read. */
  plugins: Map<string, Parameter[] | undefined> | undefined;
}

export type FleansRule = Rule<FleansContext>;

export const rejection = (...args: Parameters<typeof fault>): Fault => ({ ...fault(...args), refusedBy: 'converter' });
export const deployRefusal = (...args: Parameters<typeof fault>): Fault => ({ ...fault(...args), refusedBy: 'deploy' });

/** Fleans does not say which release between 0.5 and 0.14 changed what, so such a version may have any of four. */
function convertersOf(engineVersion: string): number[] {
  const all = Object.values(Converter);
  const [, major, minor, patch] = /^v?(\d+)\.(\d+)(?:\.(\d+))?/.exec(engineVersion.trim())?.map(Number) ?? [];
  if (major === undefined || minor === undefined) return all;
  if (major > 0 || minor > 14 || (minor === 14 && patch)) return [Converter.scriptWorkers];
  return minor < 5 || (minor === 5 && !patch) ? [Converter.original] : all.filter((it) => it < Converter.scriptWorkers);
}

function chosenProcess(processes: XmlElement[], converter: number): XmlElement | undefined {
  if (converter < Converter.choosesProcess) return processes[0];
  return (
    processes.find((it) => isTrue(it.get('isExecutable'))) ??
    processes.find((it) => it.child('startEvent')) ??
    processes[0]
  );
}

function parametersOf(json: string | null | undefined): Parameter[] | undefined {
  try {
    return parameterSchema.parse(JSON.parse(json ?? '')).parameters;
  } catch {
    return undefined;
  }
}

/** One context for each converter that the target may have. */
export function fleansContexts(diagram: Diagram, target: Target): FleansContext[] {
  const plugins = target.plugins
    ? new Map(target.plugins.map((it) => [it.taskType, parametersOf(it.parameterSchemaJson)]))
    : undefined;
  return convertersOf(target.engineVersion ?? '').map((converter) => {
    const process = chosenProcess(diagram.processes(), converter);
    return {
      diagram,
      converter,
      process,
      elements: process ? diagram.elements(process) : [],
      roots: diagram.root.children,
      plugins,
    };
  });
}
