import { randomUUID } from 'node:crypto';
import { silentLogger, temporaryPorts } from '@bpms/embedded/testing';
import {
  background,
  coreProblem,
  createKeys,
  createSettings,
  createViews,
  defineTool,
  startTogether,
} from '@bpms/kernel';
import { collect, eventually } from '@bpms/kernel/testing';
import { jest } from '@jest/globals';
import { z } from 'zod';
import { createRegistry, createTools } from './index.ts';

const credential = { kind: 'session', tenant: 'acme', userId: 'ana', id: 'session', issuedAt: 0 };
const caller = { tenant: 'acme', userId: 'ana', credential, authorities: new Set(['notes.use']) };
let ports, core, runtime, ran, unwritable;

const noteTool = (name, behavior) =>
  defineTool({
    name,
    behavior,
    description: 'A tool for these tests.',
    toolset: 'notes',
    authorities: ['notes.use'],
    input: z.object({ length: z.int().default(1) }),
    output: z.object({ text: z.string() }),
    run: ({ length }) => (ran.push(name), { text: 'x'.repeat(length) }),
  });
const tools = [
  noteTool('note_get', 'read-only'),
  noteTool('note_add', 'mutating'),
  noteTool('note_burn', 'destructive'),
];
const callOf = (tool, input = {}) => ({ tool, input, credential, surface: 'mcp', commandId: randomUUID() });

// The stores are real. Identity and the audit trail are stand-ins, so that the trail can fail on demand.
beforeAll(async () => {
  ports = await temporaryPorts();
  const registry = createRegistry();
  registry.add({ tools });
  core = {
    ...ports,
    settings: createSettings({}),
    logger: silentLogger,
    keys: createKeys(ports.rootSecret),
    views: createViews(ports.log, ports.readStore),
    access: { resolve: async () => caller },
    admit: registry.admit,
    audit: {
      async record({ outcome }) {
        if (unwritable.includes(outcome)) throw coreProblem('core.outcome-unknown', 'The sync failed.');
      },
    },
  };
  runtime = createTools(core, registry, async () => ({ name: '', email: '' }));
});
beforeEach(() => void ([ran, unwritable] = [[], []]));
afterAll(() => ports.close());

describe('when the audit log cannot be written', () => {
  const unavailable = { status: 503, code: 'core.unavailable' };

  it('does not run a mutation, and says so', async () => {
    unwritable = ['started', 'failed'];
    await expect(runtime.tools.execute(callOf('note_add'))).rejects.toMatchObject(unavailable);
    expect(ran).toEqual([]);
  });

  it('runs no item of a batch', async () => {
    unwritable = ['started'];
    const batch = { ...callOf(), tool: tools[1], authorities: [], calls: [callOf('note_add')] };
    await expect(runtime.tools.executeBatch(batch)).rejects.toThrow('The sync failed.');
    expect(ran).toEqual([]);
  });

  it('holds back the result of a read', async () => {
    unwritable = ['succeeded'];
    await expect(runtime.tools.execute(callOf('note_get'))).rejects.toMatchObject(unavailable);
  });

  it('returns the result of a mutation whose intent is on record', async () => {
    unwritable = ['succeeded'];
    expect(await runtime.tools.execute(callOf('note_add'))).toEqual({ text: 'x' });
  });
});

describe('a call that needs confirmation', () => {
  let stop;
  beforeAll(async () => {
    const { projections, start } = runtime.feature;
    stop = await startTogether([
      ...projections.map((projection) => () => background((signal) => core.views.follow(projection, signal))),
      ...Object.values(start),
    ]);
  });
  afterAll(() => stop());

  it("is found by its person's erasure if only its input was stored", async () => {
    const { append } = ports.log;
    const full = jest
      .spyOn(ports.log, 'append')
      .mockImplementation((stream, ...rest) =>
        stream.startsWith('confirmation-')
          ? Promise.reject(coreProblem('core.unavailable', 'Full.'))
          : append(stream, ...rest),
      );
    await expect(runtime.tools.execute(callOf('note_burn'))).rejects.toThrow('Full.');
    const written = full.mock.calls.map(([stream]) => stream);
    full.mockRestore();
    expect([written.length, await eventually(() => collect(runtime.feature.personalStreams('acme', 'ana')))]).toEqual([
      2,
      written,
    ]);
  });

  it('ends once, though its output is too large to keep', async () => {
    const { confirmations } = runtime;
    const { confirmationId } = await runtime.tools.execute(callOf('note_burn', { length: 2_000_000 }));
    await confirmations.decide(confirmationId, true, 'rest', { caller, origin: { tenant: 'acme', surface: 'rest' } });
    expect(await confirmations.output('acme', confirmationId)).toEqual({
      notice: expect.stringContaining('succeeded'),
    });
    expect(ran).toEqual(['note_burn']);
  });
});
