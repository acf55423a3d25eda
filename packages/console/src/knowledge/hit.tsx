import { Anchor, Badge, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Markdown } from '../ui/markdown.tsx';
import { Muted, Snippet } from '../ui/values.tsx';

export interface Hit {
  repo: string;
  commitSha: string;
  path: string;
  line: number;
  kind: keyof typeof KINDS;
  title: string;
  content: string;
}

export const KINDS = { doc: 'Document', adr: 'Decision', code: 'Code', bpmn: 'Process' };

export function HitCard({ hit, webUrl }: { hit: Hit; webUrl?: string | null }): ReactNode {
  const { repo, commitSha, path, line, kind, title, content } = hit;
  const place = `${repo} · ${path}:${line}`;
  const encodedPath = path.split('/').map(encodeURIComponent).join('/');
  return (
    <Paper component="article" p="md">
      <Stack gap="xs">
        <div>
          <Group gap="xs" wrap="nowrap">
            <Badge>{KINDS[kind]}</Badge>
            <Text fw={600} size="sm" className="verbatim">
              {title}
            </Text>
          </Group>
          {webUrl && /^https?:/i.test(webUrl) ? (
            <Anchor
              size="sm"
              href={`${webUrl}/blob/${commitSha}/${encodedPath}#L${line}`}
              target="_blank"
              rel="noreferrer"
            >
              {place}
            </Anchor>
          ) : (
            <Muted>{place}</Muted>
          )}
        </div>
        {kind === 'doc' || kind === 'adr' ? <Markdown text={content} /> : <Snippet label={path} value={content} />}
      </Stack>
    </Paper>
  );
}
