import {
  DEFAULT_TENANT,
  TOOL_NAME,
  type Caller,
  type Core,
  type Feature,
  type TenantSettings,
  type Tool,
} from '@bpms/kernel';

/** What the features of this installation declare. */
export interface Registry {
  /** Throws if a tool's name is taken. */
  add(feature: Feature): void;
  features(): readonly Feature[];
  all(): readonly Tool[];
  /** A tool that every tenant has. */
  get(name: string): Tool | undefined;
  /** Whether the name holds only words of those tools' names, and so nothing that a person wrote. */
  isOwnWording(name: string): boolean;
  find(caller: Caller, name: string): Promise<Tool | undefined>;
  /** The tools that only some tenants have. */
  ofTenant(caller: Caller): Promise<Tool[]>;
  withheld(tool: Tool, caller: Caller): Error | undefined;
  admit: Core['admit'];
  /** Every authority that exists in the tenant. */
  authorities(tenant: string, settings: TenantSettings): string[];
}

export function createRegistry(): Registry {
  const features: Feature[] = [];
  const tools: Tool[] = [];
  const byName = new Map<string, Tool>();
  const words = new Set<string>();
  const sources: NonNullable<Feature['tenantTools']>[] = [];
  const guards: NonNullable<Feature['withhold']>[] = [];
  const admitters: Core['admit'][] = [];

  const ofTenant = async (caller: Caller): Promise<Tool[]> =>
    (await Promise.all(sources.map((source) => source.list(caller)))).flat().filter(({ name }) => !byName.has(name));

  return {
    add(feature) {
      for (const tool of feature.tools ?? []) {
        if (byName.has(tool.name)) throw new Error(`Two tools are named ${tool.name}.`);
        byName.set(tool.name, tool);
        tools.push(tool);
        for (const word of tool.name.split('_')) words.add(word);
      }
      features.push(feature);
      if (feature.tenantTools) sources.push(feature.tenantTools);
      if (feature.admit) admitters.push(feature.admit);
      if (feature.withhold) guards.push(feature.withhold);
    },
    features: () => features,
    all: () => tools,
    get: (name) => byName.get(name),
    isOwnWording: (name) =>
      byName.has(name) || (TOOL_NAME.test(name) && name.split('_').every((word) => words.has(word))),
    async find(caller, name) {
      let tool = byName.get(name) ?? (await ofTenant(caller)).find((listed) => listed.name === name);
      for (const source of sources) tool ??= await source.findUnlisted?.(caller, name);
      return tool;
    },
    ofTenant,
    withheld: (tool, caller) =>
      guards.reduce<Error | undefined>((reason, guard) => reason ?? guard(tool, caller), undefined),
    async admit(caller, act) {
      for (const admit of admitters) await admit(caller, act);
    },
    authorities(tenant, settings) {
      const operators = features.flatMap((feature) => feature.operatorAuthorities ?? []);
      const declared = [...tools, ...features, ...features.flatMap((feature) => feature.routes ?? [])]
        .flatMap(({ authorities }) => authorities ?? [])
        .concat(sources.flatMap((source) => source.authorities(tenant, settings)))
        .filter((authority) => !operators.includes(authority));
      return tenant === DEFAULT_TENANT ? [...declared, ...operators] : declared;
    },
  };
}
