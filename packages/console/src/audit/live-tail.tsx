import { Badge, Group, Paper, Switch } from '@mantine/core';
import { useThrottledCallback } from '@mantine/hooks';
import { Radio } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { API, withQuery } from '../api/http.ts';
import { useFeed } from '../api/use-feed.ts';
import { Empty } from '../ui/states.tsx';
import { Muted } from '../ui/values.tsx';
import { RecordTable, type AuditRecord } from './record-table.tsx';

const KEPT_RECORDS = 100;
const REDRAW_MS = 500;

/** Keeps the newest records and redraws twice a second, however fast they come. */
export function LiveTail(): ReactNode {
  const received = useRef<AuditRecord[]>([]);
  const [records, setRecords] = useState<AuditRecord[]>([]);
  const [frozen, freeze] = useState<AuditRecord[]>();
  const redraw = useThrottledCallback(() => setRecords(received.current.toReversed()), REDRAW_MS);
  function path(): string {
    const last = received.current.at(-1);
    return withQuery(`${API}/audit/tail`, { from: last && last.sequence + 1 });
  }
  const connected = useFeed<AuditRecord>(path, (event, record) => {
    if (event !== 'record') return;
    if (received.current.push(record) > KEPT_RECORDS) received.current.shift();
    redraw();
  });
  const shown = frozen ?? records;
  return (
    <>
      <Group gap="sm">
        <Badge color={connected ? 'green' : 'yellow'} role="status">
          {connected ? 'Connected' : 'Connecting'}
        </Badge>
        <Switch label="Pause" checked={frozen !== undefined} onChange={() => freeze(frozen ? undefined : records)} />
        <Muted>The newest {KEPT_RECORDS} records, as they are written.</Muted>
      </Group>
      <Paper>
        {shown.length > 0 ? (
          <RecordTable records={shown} />
        ) : (
          <Empty icon={Radio} title="Waiting for the next record" />
        )}
      </Paper>
    </>
  );
}
