import type { Uploads } from '@bpms/files';
import { emailField, nameField, usersProjection, type Identity, type NewUser } from '@bpms/identity';
import { defineTool, settledValue, type Feature } from '@bpms/kernel';
import { HEADERS } from '@bpms/tabular';
import { z } from 'zod';
import { tableInput } from './file-items.ts';
import { dryRunInput, operationStarted, type OperationKinds } from './kinds.ts';
import type { SourceItem } from './source-item.ts';

const NAME = 'user_import';
const shared = { toolset: 'users', authorities: ['users.manage'], behavior: 'mutating' } as const;
const input = z.strictObject({
  fileId: tableInput.fileId.unwrap(),
  sheet: tableInput.sheet,
  encoding: tableInput.encoding,
  ...dryRunInput,
});
const columns = {
  email: { headers: HEADERS.email, kind: 'text', required: true },
  name: { headers: HEADERS.name, kind: 'text', required: true },
  roles: { headers: HEADERS.roles, kind: 'list' },
} as const;

export function createUserImport(
  { users }: Identity,
  { operations, files }: { operations: OperationKinds; files: Uploads },
): Feature {
  const bulk = operations.defineBulk<z.infer<typeof input>, NewUser>({
    name: NAME,
    authorities: shared.authorities,
    projections: [usersProjection],
    // Roles are looked up as the row runs, so a retry finds one that was created in the meantime.
    tool: defineTool({
      ...shared,
      name: 'user_create',
      description: 'Creates the user of one row.',
      input: z.strictObject({ email: emailField, name: nameField, roleNames: z.array(z.string()).max(100) }),
      output: z.object({ id: z.string() }),
      run: async (user, context) => settledValue((await users.create([{ input: user, context }]))[0]),
    }),
    runBatch: users.create,
    check: users.check,
    items(file, { caller, signal }) {
      const firstRows = new Map<string, number>();
      return operations.fileItems(
        caller,
        file,
        { columns, signal },
        ({ email, name, roles = [] }, _others, row): SourceItem<NewUser> => {
          const first = firstRows.get(email.toLowerCase());
          if (first)
            return {
              label: email,
              problem: { code: 'identity.email-taken', detail: `Row ${first} has the same email.` },
            };
          firstRows.set(email.toLowerCase(), row);
          return { label: email, input: { email, name, roleNames: roles } };
        },
      );
    },
  });

  return {
    tools: [
      defineTool({
        ...shared,
        name: NAME,
        description:
          'Creates users from an uploaded CSV or xlsx file with the columns email, name and roles (role names, separated by commas). Follow it with operation_get.',
        route: { method: 'post', path: '/user-imports', status: 202 },
        input,
        output: operationStarted,
        async run(request, context) {
          await files.require(context.caller, request.fileId);
          return bulk.start(request, context);
        },
      }),
    ],
  };
}
