import { Alert, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Download, KeyRound, ShieldCheck, ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAccess } from '../api/access.ts';
import { API, callTool, send, withQuery } from '../api/http.ts';
import { WorkButton } from '../ui/action.tsx';
import type { Values } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { plural } from '../ui/format.ts';
import { Columns, Section } from '../ui/page.tsx';
import { saveFile } from '../ui/save-file.ts';
import { Loaded } from '../ui/states.tsx';
import { Snippet, Time } from '../ui/values.tsx';
import { instant } from './record-filters.ts';

interface Verdict {
  valid: boolean;
  records: number;
  asOf?: string;
  outsideCheckpoints?: number;
  firstBadSequence?: number;
  reason?: string;
}

async function download(name: string, path: string): Promise<void> {
  saveFile(name, await (await send(path)).blob());
}

function Verification(): ReactNode {
  // It reads the whole log, so it runs when the page opens and when asked, and never in the background.
  const query = useQuery({
    queryKey: ['audit_verify'],
    queryFn: () => callTool<Verdict>('audit_verify'),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Section
      title="Verification"
      about="The stored log, checked against its signed checkpoints."
      actions={<WorkButton label="Verify again" run={() => query.refetch()} />}
    >
      <Loaded query={query}>
        {({ valid, records, asOf, outsideCheckpoints, firstBadSequence, reason }) =>
          valid ? (
            <Alert color="green" icon={<ShieldCheck />} title="The log is intact">
              {plural(records, 'record')} verified
              {asOf && (
                <>
                  , as of <Time exact value={asOf} />
                </>
              )}
              .{outsideCheckpoints ? ` It agrees with ${plural(outsideCheckpoints, 'checkpoint')} kept elsewhere.` : ''}
            </Alert>
          ) : (
            <Alert color="red" icon={<ShieldX />} title="The log does not verify">
              {reason} {firstBadSequence !== undefined && `The first bad record is #${firstBadSequence}.`}
            </Alert>
          )
        }
      </Loaded>
    </Section>
  );
}

export function Evidence(): ReactNode {
  const name = `audit-${useAccess().account.tenant}`;
  const exportCsv = ({ since, until }: Values): Promise<void> =>
    download(
      `${name}.csv`,
      withQuery(`${API}/audit/export`, { format: 'csv', since: instant(since), until: instant(until) }),
    );
  return (
    <>
      <Verification />
      <Columns>
        <Section title="Signed export" about="The whole log. Anyone with the public key can verify it offline.">
          <Group gap="xs">
            <WorkButton
              label="Download the log"
              icon={Download}
              run={() => download(`${name}.ndjson`, `${API}/audit/export`)}
            />
            <WorkButton
              label="Download the key"
              icon={KeyRound}
              run={() => download('audit.pem', `${API}/audit/public-key`)}
            />
          </Group>
          <Snippet label="the command" value={`bpms audit verify ${name}.ndjson --key audit.pem`} />
        </Section>
        <Section title="Spreadsheet" about="A period of the log, for reading. It carries no signature.">
          <Form
            fields={[
              { name: 'since', label: 'From', kind: 'datetime-local' },
              { name: 'until', label: 'Before', kind: 'datetime-local' },
            ]}
            submitLabel="Download CSV"
            onSubmit={exportCsv}
          />
        </Section>
      </Columns>
    </>
  );
}
