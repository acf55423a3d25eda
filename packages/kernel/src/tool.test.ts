import { z } from 'zod';
import { defineTool } from './tool.ts';

const declaration = {
  name: 'role_list',
  description: 'Lists roles.',
  toolset: 'roles',
  authorities: ['roles.read'],
  behavior: 'read-only',
  input: z.strictObject({}),
  output: z.object({}),
  run: () => ({}),
} as const;

it('refuses a tool without authorities when it is declared, which stops start-up', () => {
  expect(() => defineTool({ ...declaration, authorities: [] })).toThrow('The tool role_list declares no authorities.');
});

it('refuses a name that a provider would not take', () => {
  expect(() => defineTool({ ...declaration, name: 'role.list' })).toThrow('must match');
});
