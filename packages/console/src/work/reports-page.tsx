import { NavLink, Paper, Grid } from '@mantine/core';
import { ChartColumn, Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import { queryClient, useData, type Page as ListPage } from '../api/data.ts';
import { Action } from '../ui/action.tsx';
import { Bars } from '../ui/bars.tsx';
import { count, humanize, plural } from '../ui/format.ts';
import { Page, Section } from '../ui/page.tsx';
import { PagedList } from '../ui/paged-list.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Table, type TableColumns } from '../ui/table.tsx';
import { Muted } from '../ui/values.tsx';
import { ExportAction } from './export-action.tsx';
import { SaveReport, type Report } from './report-form.tsx';

type Row = Record<string, string>;

const NOTHING = 'Nothing matches this report';

const columnsOf = (names: string[]): TableColumns<Row> =>
  Object.fromEntries(names.map((name) => [humanize(name), (row: Row) => row[name] || '–']));

function Groups({ id, name, definition: { source, groupBy = [] } }: Report): ReactNode {
  const [first = '', second] = groupBy;
  return (
    <Loaded query={useData<{ total: number; groups: { key: Row; count: number }[] }>('report_run', { reportId: id })}>
      {({ total, groups }) =>
        total === 0 ? (
          <Empty title={NOTHING} />
        ) : (
          <>
            <Bars
              label={name}
              bars={groups.map(({ key, count: value }) => ({
                category: key[first] || 'None',
                series: second ? key[second] || 'None' : humanize(source),
                value,
              }))}
            />
            <Table<Row>
              label="Groups"
              rows={groups.map((group) => ({ ...group.key, count: count(group.count) }))}
              columns={columnsOf([...groupBy, 'count'])}
            />
            <Muted>
              {count(total)} in {plural(groups.length, 'group')}.
            </Muted>
          </>
        )
      }
    </Loaded>
  );
}

/** The page would otherwise choose the deleted report again, and run it, until the list has been read anew. */
function unlist({ id }: Report): void {
  queryClient.setQueriesData<ListPage<Report>>(
    { queryKey: ['report_list'] },
    (page) => page && { ...page, items: page.items.filter((report) => report.id !== id) },
  );
}

function Result({ report }: { report: Report }): ReactNode {
  const input = { reportId: report.id };
  const actions = (
    <>
      <ExportAction tool="report_export" input={input} />
      <SaveReport report={report} />
      <Action
        tool="report_delete"
        input={input}
        label="Delete"
        about="Everyone in the tenant loses this report."
        danger
        onDone={() => unlist(report)}
        goTo={() => '/reports'}
      />
    </>
  );
  return (
    <Section title={report.name} actions={actions}>
      {report.definition.groupBy?.length ? (
        <Groups {...report} />
      ) : (
        <PagedList<Row> source="report_run" input={input} empty={[NOTHING]}>
          {(rows) => <Table label={report.name} rows={rows} columns={columnsOf(Object.keys(rows[0] ?? {}))} />}
        </PagedList>
      )}
    </Section>
  );
}

export default function ReportsPage(): ReactNode {
  const { id } = useParams<{ id?: string }>();
  return (
    <Page
      title="Reports"
      about="Saved searches, shared in the tenant. Each person sees what they may read."
      actions={<SaveReport />}
    >
      <PagedList<Report>
        source="report_list"
        input={{ limit: 500 }}
        empty={['No reports yet', 'A report counts or lists filings or tasks.']}
      >
        {(reports) => {
          const chosen = id ? reports.find((report) => report.id === id) : reports[0];
          return (
            <Grid>
              <Grid.Col span={{ base: 12, md: 3 }}>
                <Paper component="nav" aria-label="Reports" p={6}>
                  {reports.map((report) => (
                    <NavLink
                      key={report.id}
                      component={Link}
                      href={`/reports/${report.id}`}
                      className="nav-link"
                      label={report.name}
                      leftSection={report.definition.groupBy?.length ? <ChartColumn size={16} /> : <Table2 size={16} />}
                      aria-current={report === chosen ? 'page' : undefined}
                    />
                  ))}
                </Paper>
              </Grid.Col>
              <Grid.Col span={{ base: 12, md: 9 }}>
                {chosen ? <Result key={chosen.id} report={chosen} /> : <Empty title="Choose a report" />}
              </Grid.Col>
            </Grid>
          );
        }}
      </PagedList>
    </Page>
  );
}
