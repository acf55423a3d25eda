import { NavLink, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { useData } from '../api/data.ts';
import { withQuery } from '../api/http.ts';
import { Action } from '../ui/action.tsx';
import { Markdown } from '../ui/markdown.tsx';
import { Columns, Page, Section } from '../ui/page.tsx';
import { PagedList } from '../ui/paged-list.tsx';
import { Loaded } from '../ui/states.tsx';
import { UserName } from '../ui/user-name.tsx';
import { Snippet, Time } from '../ui/values.tsx';
import type { FilePlace } from './app.tsx';
import { FileDiff } from './file-diff.tsx';

interface Version {
  version: number;
  deleted: boolean;
  userId?: string;
  agentId?: string;
  createdAt: string;
}

function Versions(file: FilePlace): ReactNode {
  const [chosen, choose] = useState<number>();
  return (
    <Stack miw={0}>
      <Section title="Versions">
        <PagedList<Version> source="app_file_history" input={{ ...file, limit: 8 }} empty={['No versions']}>
          {(versions) =>
            versions.map(({ version, deleted, userId, agentId, createdAt }) => (
              <NavLink
                key={version}
                component="button"
                className="nav-link"
                active={version === chosen}
                onClick={() => choose(version)}
                label={
                  <>
                    Version {version} {deleted && '(deleted) '}by {userId && <UserName id={userId} />}
                    {agentId && ', in a run'} · <Time value={createdAt} />
                  </>
                }
              />
            ))
          }
        </PagedList>
      </Section>
      <Section title={chosen ? `What version ${chosen} changed` : 'The latest change'}>
        <FileDiff {...file} version={chosen} />
      </Section>
    </Stack>
  );
}

export default function FilePage(): ReactNode {
  const { id: appId } = useParams<{ id: string }>();
  const [params] = useSearchParams();
  const file = { appId, branch: params.get('branch') ?? 'main', path: params.get('path') ?? '' };
  const files = withQuery(`/apps/${appId}`, { branch: file.branch });
  return (
    <Loaded query={useData<{ content: string; version: number }>('app_file_read', file)}>
      {({ content, version }) => (
        <Page
          title={file.path}
          about={`On the branch ${file.branch}`}
          parent={['Files', files]}
          actions={
            <>
              <Action
                tool="app_file_write"
                input={{ ...file, content: '', baseVersion: version }}
                initial={{ content }}
                label="Edit text"
                submitLabel="Save"
                fields={[{ name: 'content', label: 'Text', kind: 'long-text' }]}
              />
              <Action
                tool="app_file_delete"
                input={{ ...file, baseVersion: version }}
                label="Delete"
                about="Deletes it from this branch."
                danger
                goTo={() => files}
              />
            </>
          }
        >
          <Columns>
            <Section title="Text">
              {/\.md$/i.test(file.path) ? <Markdown text={content} /> : <Snippet label="the text" value={content} />}
            </Section>
            <Versions {...file} />
          </Columns>
        </Page>
      )}
    </Loaded>
  );
}
