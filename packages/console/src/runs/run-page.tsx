import { Code, Stack } from '@mantine/core';
import { useThrottledCallback } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useParams } from 'wouter';
import { useAccess } from '../api/access.ts';
import { refresh, useData } from '../api/data.ts';
import { API } from '../api/http.ts';
import { useFeed } from '../api/use-feed.ts';
import { ApprovalCard } from '../approvals/approval-card.tsx';
import { useApp } from '../apps/app.tsx';
import { FileDiff } from '../apps/file-diff.tsx';
import { Bubble } from '../chat/thread.tsx';
import { Action } from '../ui/action.tsx';
import { count } from '../ui/format.ts';
import { Columns, Page, Section } from '../ui/page.tsx';
import { Empty, Failure, Loaded } from '../ui/states.tsx';
import { Facts, Muted, Snippet, Status, Time, To } from '../ui/values.tsx';
import { Deliveries } from './deliveries.tsx';
import { isOpen, PERMISSION, PERMISSIONS, PROMPT, type RunCard } from './run.ts';

interface Step {
  sequence: number;
  role: 'user' | 'assistant' | 'tool';
  content: string;
  toolName: string | null;
  toolParameters: unknown;
  isError: boolean;
}

interface Run extends RunCard {
  permission: keyof typeof PERMISSIONS;
  permittedBranches: string[] | null;
  lastError: string | null;
  completedAt: number | null;
  pendingConfirmation: { confirmationId: string } | null;
  usage: { inputTokens: number; outputTokens: number };
  history: Step[];
  changes: { branch: string; path: string; version: number }[];
}

const STEPS = 500;
const OPEN_CHANGES = 3;

/** Its content is made only once it is opened. */
function Fold({
  summary,
  startsOpen = false,
  children,
}: {
  summary: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {open && (
        <Stack gap="xs" mt="xs">
          {children}
        </Stack>
      )}
    </details>
  );
}

function StepView({ role, content, toolName, toolParameters, isError }: Step): ReactNode {
  if (role !== 'tool') return <Bubble role={role} text={content} />;
  return (
    <Fold
      summary={
        <>
          <Code>{toolName}</Code> {isError && <Status value="failed" />}
        </>
      }
    >
      <Snippet label="the input" value={toolParameters} />
      <Snippet label="the result" value={content} />
    </Fold>
  );
}

function Following({ agentId }: Run): null {
  const readAgain = useThrottledCallback(() => void refresh('run_get'), 500);
  useFeed(() => `${API}/runs/${agentId}/events`, readAgain);
  return null;
}

function RunView(run: Run): ReactNode {
  const { agentId, appId, history, changes, usage } = run;
  const { can } = useAccess();
  const appName = useApp(appId).data?.name ?? run.projectName;
  const input = { agentId };
  const actions = (
    <>
      {isOpen(run) && (
        <Action tool="run_cancel" input={input} label="Cancel run" about="Changes already made stay." danger />
      )}
      <Action
        tool="run_message_send"
        input={input}
        label="Follow up"
        look="primary"
        fields={[PROMPT, PERMISSION]}
        initial={run}
        submitLabel="Send"
      />
    </>
  );
  return (
    <Page title={`Run on ${appName}`} about={agentId} parent={['Runs', '/runs']} actions={actions}>
      {isOpen(run) && <Following {...run} />}
      <Columns>
        <Section title="Steps">
          {history.length === STEPS && <Muted>The latest {STEPS} are shown.</Muted>}
          {history.map((step) => (
            <StepView key={step.sequence} {...step} />
          ))}
          {run.pendingConfirmation && (
            <ApprovalCard
              key={run.pendingConfirmation.confirmationId}
              confirmationId={run.pendingConfirmation.confirmationId}
            />
          )}
          {run.lastError && <Failure error={{ detail: run.lastError }} />}
        </Section>
        <Stack miw={0}>
          <Section title="Details">
            <Facts
              of={{
                Status: <Status value={run.status} />,
                App: <To href={`/apps/${appId}`}>{appName}</To>,
                Permission: `${PERMISSIONS[run.permission]}, on ${run.permittedBranches?.join(', ') ?? 'all branches'}`,
                Model: run.model,
                Tokens: `${count(usage.inputTokens)} in, ${count(usage.outputTokens)} out`,
                Started: <Time exact value={run.createdAt} />,
                Ended: run.completedAt && <Time exact value={run.completedAt} />,
                Audit: can('audit_timeline') && <To href={`/audit/timeline?cause=${agentId}`}>Timeline</To>,
              }}
            />
          </Section>
          <Deliveries agentId={agentId} />
          <Section title="Changes">
            {changes.length === 0 && <Empty title="No file was changed" />}
            {changes.map((change, index) => (
              <Fold
                key={change.version}
                startsOpen={index < OPEN_CHANGES}
                summary={`${change.path} on ${change.branch}, version ${change.version}`}
              >
                <FileDiff appId={appId} {...change} />
              </Fold>
            ))}
          </Section>
        </Stack>
      </Columns>
    </Page>
  );
}

export default function RunPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  return (
    <Loaded query={useData<Run>('run_get', { agentId: id, historyLimit: STEPS })}>
      {(run) => <RunView key={id} {...run} />}
    </Loaded>
  );
}
