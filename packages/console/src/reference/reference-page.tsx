import { Accordion, Badge, Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAccess } from '../api/access.ts';
import { useData } from '../api/data.ts';
import { API } from '../api/http.ts';
import { useFilters } from '../ui/filters.tsx';
import { humanize } from '../ui/format.ts';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Facts, Snippet, Status, Tags } from '../ui/values.tsx';
import { fieldsOf, SchemaTable, type Schema, type SchemaField } from './schema-table.tsx';

type Content = { content?: Record<string, { schema?: Schema }> };

interface Call {
  method: string;
  path: string;
  operationId: string;
  summary: string;
  tags: string[];
  parameters?: SchemaField[];
  requestBody?: Content;
  responses: Record<string, Content>;
}

interface Document {
  paths: Record<string, Record<string, Omit<Call, 'method' | 'path'>>>;
}

const PUBLIC_API = '/api/public/v1';
const METHOD_COLORS: Record<string, string> = { get: 'green', post: 'blue', delete: 'red' };
const jsonOf = (body?: Content): Schema | undefined => body?.content?.['application/json']?.schema;

function CallDetails({ method, path, operationId, summary, parameters = [], requestBody, responses }: Call): ReactNode {
  const tool = useAccess().tools.find(({ name }) => name === operationId);
  const [status, response] = Object.entries(responses)[0] ?? [];
  const body = jsonOf(requestBody);
  const example = Object.fromEntries((body?.required ?? []).map((name) => [name, '…']));
  const command = [
    `curl -X ${method.toUpperCase()} '${location.origin}${path}'`,
    '-H "Authorization: Bearer $TOKEN"',
    ...(body ? [`--json '${JSON.stringify(example)}'`] : []),
  ];
  return (
    <Stack gap="sm">
      <Text size="sm">{summary}</Text>
      <Facts
        of={{
          Tool: tool?.name,
          Behaviour: tool && <Status value={tool.behavior} />,
          Authorities: tool && <Tags values={tool.authorities} />,
          Answers: `${status} ${Object.keys(response?.content ?? {}).join(', ')}`,
        }}
      />
      <Snippet label="the command" value={command.join(' \\\n  ')} />
      <SchemaTable label="Parameter" fields={parameters} />
      <SchemaTable label="Body" fields={fieldsOf(body)} />
      <SchemaTable label="Answer" fields={fieldsOf(jsonOf(response))} />
    </Stack>
  );
}

function Calls({ document, query }: { document: Document; query: string }): ReactNode {
  const [opened, setOpened] = useState<string | null>(null);
  const calls = Object.entries(document.paths)
    .flatMap(([path, methods]) => Object.entries(methods).map(([method, call]) => ({ ...call, method, path })))
    .filter(({ path, operationId, summary }) => `${path} ${operationId} ${summary}`.toLowerCase().includes(query));
  if (calls.length === 0) return <Empty title="No calls found" />;
  return Array.from(
    Map.groupBy(calls, ({ tags }) => tags[0] ?? ''),
    ([tag, group]) => (
      <Stack component="section" key={tag} gap={6}>
        <Title order={2}>{humanize(tag)}</Title>
        <Paper style={{ overflow: 'hidden' }}>
          <Accordion value={opened} onChange={setOpened} mb={-1} transitionDuration={0}>
            {group.map((call) => (
              <Accordion.Item key={call.operationId} value={call.operationId}>
                <Accordion.Control styles={{ label: { paddingBlock: 8 } }}>
                  <Group gap="sm" wrap="nowrap">
                    <Badge w={68} color={METHOD_COLORS[call.method] ?? 'yellow'}>
                      {call.method.toUpperCase()}
                    </Badge>
                    <Text fz={{ base: 'xs', sm: 'sm' }} ff="monospace" className="verbatim">
                      {call.path}
                    </Text>
                  </Group>
                </Accordion.Control>
                <Accordion.Panel>{opened === call.operationId && <CallDetails {...call} />}</Accordion.Panel>
              </Accordion.Item>
            ))}
          </Accordion>
        </Paper>
      </Stack>
    ),
  );
}

export default function ReferencePage(): ReactNode {
  const [{ query = '', api }, filterBar] = useFilters([
    { name: 'query', label: 'Search', kind: 'search', placeholder: 'A path, a tool or some words' },
    {
      name: 'api',
      label: 'API',
      kind: 'select',
      placeholder: 'Platform',
      options: [{ value: 'runs', label: 'Background runs' }],
    },
  ]);
  const source = `${api ? PUBLIC_API : API}/openapi.json`;
  const download = (
    <Button component="a" href={source} download variant="default" leftSection={<Download size={16} />}>
      OpenAPI document
    </Button>
  );
  return (
    <Page
      title="API reference"
      about="Every call that this server takes. The console uses no other."
      actions={download}
      width={1000}
    >
      {filterBar}
      <Loaded query={useData<Document>(source)}>
        {(document) => <Calls document={document} query={String(query).trim().toLowerCase()} />}
      </Loaded>
    </Page>
  );
}
