import { Button } from '@mantine/core';
import { GitBranch, GitMerge, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import { useAccess } from '../api/access.ts';
import { useData } from '../api/data.ts';
import { withQuery } from '../api/http.ts';
import { Action } from '../ui/action.tsx';
import { NAME, type Field, type Values } from '../ui/field.tsx';
import { useFilters } from '../ui/filters.tsx';
import { humanize, plural } from '../ui/format.ts';
import { Page } from '../ui/page.tsx';
import { PagedTable } from '../ui/paged-list.tsx';
import { Loaded } from '../ui/states.tsx';
import { Time, To } from '../ui/values.tsx';
import { studioLink, useApp } from './app.tsx';

type OnBranch = { appId: string; branch: string };

function Merge(place: OnBranch): ReactNode {
  const files = useData<{ files: { path: string; conflict: boolean }[] }>('app_branch_diff', place).data?.files ?? [];
  const sides = [
    { value: 'source', label: `Keep the text of ${place.branch}` },
    { value: 'target', label: 'Keep the text of main' },
  ];
  const conflicts = files
    .filter(({ conflict }) => conflict)
    .map(({ path }): Field => ({
      name: path,
      label: path,
      description: 'Both changed it.',
      kind: 'select',
      options: sides,
      required: true,
    }));
  return (
    <Action
      tool="app_branch_merge"
      label="Merge into main"
      icon={GitMerge}
      disabled={files.length === 0}
      about={`This changes ${plural(files.length, 'file')} on main: ${files.map(({ path }) => path).join(', ')}.`}
      fields={conflicts}
      input={(kept: Values) => ({
        ...place,
        resolutions: Object.entries(kept).map(([path, keep]) => ({ path, keep })),
      })}
      goTo={() => `/apps/${place.appId}`}
    />
  );
}

function Actions({ appId, branch, name }: OnBranch & { name: string }): ReactNode {
  const { can } = useAccess();
  const place = { appId, branch };
  return (
    <>
      <Action<OnBranch>
        tool="app_branch_create"
        input={{ appId, from: branch }}
        label="New branch"
        icon={GitBranch}
        about={`It starts as a copy of ${branch}.`}
        fields={[{ name: 'branch', label: 'Name', required: true }]}
        submitLabel="Create"
        goTo={(created) => withQuery(`/apps/${appId}`, created)}
      />
      {branch === 'main' ? (
        <>
          <Action tool="app_rename" input={{ appId }} initial={{ name }} label="Rename" fields={[NAME]} />
          <Action
            tool="app_delete"
            input={{ appId }}
            label="Delete app"
            about="Deletes all its branches and files. This cannot be undone."
            danger
            goTo={() => '/apps'}
          />
        </>
      ) : (
        <>
          <Merge {...place} />
          <Action
            tool="app_branch_delete"
            input={place}
            label="Delete branch"
            about="Its unmerged changes are lost."
            danger
            goTo={() => `/apps/${appId}`}
          />
        </>
      )}
      <Action
        tool="app_file_write"
        input={{ ...place, baseVersion: 0 }}
        label="New document"
        icon={Plus}
        submitLabel="Create"
        fields={[
          { name: 'path', label: 'Path', required: true, placeholder: 'notes/policy.md' },
          { name: 'content', label: 'Text', kind: 'long-text', required: true },
        ]}
      />
      {can('app_file_write') && can('bpmn_validate') && (
        <Button component={Link} href={withQuery('/studio', place)} leftSection={<Plus size={16} />}>
          New diagram
        </Button>
      )}
    </>
  );
}

export default function AppPage(): ReactNode {
  const { id: appId } = useParams<{ id: string }>();
  const { can } = useAccess();
  const query = useApp(appId);
  const others = query.data?.branches.map(({ name }) => name).filter((name) => name !== 'main');
  const [chosen, filterBar] = useFilters([
    { name: 'branch', label: 'Branch', kind: 'select', placeholder: 'main', options: others },
  ]);
  const place = { appId, branch: String(chosen.branch ?? 'main') };
  return (
    <Loaded query={query}>
      {({ name, projectName }) => (
        <Page
          title={name}
          about={`Project ${projectName}`}
          parent={['Apps', '/apps']}
          actions={<Actions {...place} name={name} />}
        >
          {filterBar}
          <PagedTable<{ path: string; kind: string; version: number; updatedAt: string }>
            label="Files"
            source="app_file_list"
            input={place}
            empty={['No files on this branch']}
            columns={{
              File: ({ path }) => (
                <To href={withQuery(`/apps/${appId}/file`, { branch: place.branch, path })}>{path}</To>
              ),
              Kind: ({ kind }) => humanize(kind),
              Version: ({ version }) => version,
              Changed: ({ updatedAt }) => <Time value={updatedAt} />,
              Actions: ({ kind, path }) =>
                kind === 'diagram' &&
                can('bpmn_validate') && <To href={studioLink({ ...place, path })}>Open in the studio</To>,
            }}
          />
        </Page>
      )}
    </Loaded>
  );
}
