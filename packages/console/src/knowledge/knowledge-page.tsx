import { Paper, Stack } from '@mantine/core';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAccess, useOptionalList } from '../api/access.ts';
import { useFilters } from '../ui/filters.tsx';
import { labelled, plural } from '../ui/format.ts';
import { Page } from '../ui/page.tsx';
import { PagedList } from '../ui/paged-list.tsx';
import { Empty } from '../ui/states.tsx';
import { HitCard, KINDS, type Hit } from './hit.tsx';
import { Sources } from './sources.tsx';

export default function KnowledgePage(): ReactNode {
  const { can } = useAccess();
  const sources = useOptionalList<{ project: string; repo: string; webUrl: string | null }>('knowledge_source_list');
  const [{ query, project, kind }, filterBar] = useFilters([
    { name: 'query', label: 'Search', kind: 'search', placeholder: 'A question, some words or a symbol' },
    {
      name: 'project',
      label: 'Project',
      kind: 'select',
      options: [...new Set(sources.map((source) => source.project))],
    },
    {
      name: 'kind',
      label: 'Kind',
      kind: 'select',
      options: labelled(KINDS),
    },
  ]);
  return (
    <Page title="Knowledge" about="The documents, decisions, code and processes of your repositories." width={1000}>
      {filterBar}
      {String(query ?? '').trim() ? (
        <PagedList<Hit>
          source="knowledge_search"
          input={{ query, project, kinds: kind && [kind] }}
          empty={['Nothing found', 'Try other words, or fewer filters.']}
        >
          {(hits) => (
            <Stack>
              {hits.map((hit, index) => (
                <HitCard key={index} hit={hit} webUrl={sources.find(({ repo }) => repo === hit.repo)?.webUrl} />
              ))}
            </Stack>
          )}
        </PagedList>
      ) : (
        <>
          <Paper>
            <Empty
              icon={Search}
              title="Type to search"
              hint={`You can read ${plural(sources.length, 'indexed source')}.`}
            />
          </Paper>
          {can('knowledge_setup_get') && <Sources />}
        </>
      )}
    </Page>
  );
}
