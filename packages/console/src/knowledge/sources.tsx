import { Group } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRoleOptions } from '../api/access.ts';
import { useData } from '../api/data.ts';
import { Action } from '../ui/action.tsx';
import type { Field } from '../ui/field.tsx';
import { Section } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';

interface Setup {
  sources: { project: string; repo: string; url: string; commitSha?: string }[];
  rules: { scope: string; name: string; roleIds: string[]; groups: string[] }[];
}

const SOURCE: Field[] = [
  { name: 'project', label: 'Project', required: true },
  { name: 'repo', label: 'Repository name', required: true },
  { name: 'url', label: 'Address for cloning', required: true, placeholder: 'https://' },
  { name: 'branch', label: 'Branch' },
  { name: 'webUrl', label: 'Web address', description: 'Hits link to their lines there.' },
  { name: 'refreshMinutes', label: 'Minutes between checks for new commits', kind: 'number' },
];
const LOGIN: Field[] = [
  { name: 'username', label: 'User name' },
  { name: 'token', label: 'Access token', kind: 'password', required: true },
];

function SourceTable({ sources, rules }: Setup): ReactNode {
  const roles = useRoleOptions();
  const ruleOf = (scope: string, name: string): Setup['rules'][number] | undefined =>
    rules.find((rule) => rule.scope === scope && rule.name.toLowerCase() === name.toLowerCase());
  const readers: Field[] = [
    { name: 'roleIds', label: 'Roles', kind: 'multi', options: roles },
    { name: 'groups', label: 'OIDC groups', kind: 'tags' },
  ];
  function actions({ repo }: { repo: string }): ReactNode {
    const shared = { input: { repo }, look: 'row', title: repo } as const;
    const rule = ruleOf('repo', repo);
    return (
      <Group gap={0} justify="flex-end" wrap="nowrap">
        <Action {...shared} tool="knowledge_source_reindex" label="Reindex" />
        <Action
          {...shared}
          tool="knowledge_access_restrict"
          label="Restrict"
          about="Only these may read it."
          fields={readers}
          initial={rule}
        />
        {rule && (
          <Action {...shared} tool="knowledge_access_open" label="Lift rule" about="Removes this repository's rule." />
        )}
        <Action
          {...shared}
          tool="knowledge_source_remove"
          label="Remove"
          about="Deletes the source and its index."
          danger
        />
      </Group>
    );
  }
  return (
    <Table
      label="Sources"
      rows={sources}
      rowKey={({ repo }) => repo}
      columns={{
        Repository: ({ repo }) => repo,
        Project: ({ project }) => project,
        Commit: ({ commitSha }) => commitSha?.slice(0, 8) ?? 'Not indexed',
        Readers: ({ project, repo }) =>
          ruleOf('repo', repo) || ruleOf('project', project) ? 'Restricted' : 'Everyone',
        Actions: actions,
      }}
    />
  );
}

export function Sources(): ReactNode {
  const shared = { icon: Plus, submitLabel: 'Add and index' };
  const actions = (
    <>
      <Action {...shared} tool="knowledge_source_add" label="Add repository" fields={SOURCE} />
      <Action {...shared} tool="knowledge_private_source_add" label="Add with a token" fields={[...SOURCE, ...LOGIN]} />
    </>
  );
  return (
    <Section title="Sources" actions={actions}>
      <Loaded query={useData<Setup>('knowledge_setup_get')}>
        {(setup) => (setup.sources.length > 0 ? <SourceTable {...setup} /> : <Empty title="No repositories yet" />)}
      </Loaded>
    </Section>
  );
}
