import './studio.css';
import { Button, FileButton } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Download, FilePlus, FolderOpen, Save } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { BranchPicker, isDiagram, useAppField, type FilePlace } from '../apps/app.tsx';
import { Action } from '../ui/action.tsx';
import type { Values } from '../ui/field.tsx';
import { Page } from '../ui/page.tsx';
import { Failure } from '../ui/states.tsx';
import { AssistantPanel } from './assistant-panel.tsx';
import { openChat } from './assistant.ts';
import { Board } from './board.tsx';
import { download, textOf } from './disk.ts';
import { current, drawing, drawn, isUnsaved, markSaved, openFile, revise, type Revision } from './drawing.ts';

function placeOf({ appId, branch, path }: Values): FilePlace {
  return {
    appId: String(appId),
    branch: String(branch),
    path: isDiagram(String(path)) ? String(path) : `${String(path)}.bpmn`,
  };
}

function SaveToApp(revision: Revision): ReactNode {
  const { xml, home } = revision;
  const app = useAppField();
  /** The server refuses to replace a version that this person has not seen. */
  function input(values: Values): object {
    const place = placeOf(values);
    const isHome = place.appId === home.appId && place.path === home.path;
    return { ...place, content: xml, baseVersion: (isHome && home.version) || 0 };
  }
  return (
    <Action<{ version: number }>
      tool="app_file_write"
      label="Save to an app"
      icon={Save}
      look="primary"
      disabled={!xml}
      submitLabel="Save"
      fields={({ appId }) => [
        {
          ...app,
          required: true,
          description: app.options?.length ? undefined : 'Create one under Apps first. The diagram waits here.',
        },
        {
          name: 'branch',
          label: 'Branch',
          kind: BranchPicker,
          within: appId ? String(appId) : undefined,
          required: true,
        },
        { name: 'path', label: 'Path', required: true, placeholder: 'orders/approval.bpmn' },
      ]}
      initial={{ branch: 'main', ...home }}
      input={input}
      onDone={({ version }, values) => markSaved(revision, { ...placeOf(values), version })}
    />
  );
}

/** Does what a link to the studio asks for: a stored chat, an app's file, or a new diagram for a branch. */
async function followLink(chatId: string | undefined, params: URLSearchParams): Promise<void> {
  const { appId, branch = 'main', path, version } = Object.fromEntries(params);
  if (chatId) await openChat(chatId);
  else if (appId && path) await openFile({ appId, branch, path }, Number(version) || undefined);
  else revise({ xml: null, home: { appId, branch } });
}

function describe(revision: Revision): string {
  const { path, branch, version } = revision.home;
  const place = version ? `${path} on ${branch}, version ${version}` : (path ?? 'A new diagram');
  return isUnsaved(revision) ? `${place} · not saved` : place;
}

export default function StudioPage(): ReactNode {
  drawing.use();
  const revision = current();
  const { id } = useParams<{ id?: string }>();
  const [params] = useSearchParams();
  const opening = useMutation({ mutationFn: (open: () => Promise<void>) => open() });
  useEffect(() => {
    if (!id && params.size === 0) return;
    opening.mutate(() => followLink(id, params));
    navigate('/studio', { replace: true });
  }, [id, params.toString()]);

  function upload(file: File | null): void {
    if (file) opening.mutate(async () => revise({ xml: await drawn(await textOf(file)), home: { path: file.name } }));
  }
  const actions = (
    <>
      <Button variant="default" leftSection={<FilePlus size={16} />} onClick={() => revise({ xml: null, home: {} })}>
        New
      </Button>
      <FileButton onChange={upload} inputProps={{ value: '' }}>
        {(button) => (
          <Button {...button} variant="default" leftSection={<FolderOpen size={16} />} loading={opening.isPending}>
            Open
          </Button>
        )}
      </FileButton>
      <Button
        variant="default"
        leftSection={<Download size={16} />}
        disabled={!revision.xml}
        onClick={() => download(revision)}
      >
        Download
      </Button>
      <SaveToApp {...revision} />
    </>
  );
  return (
    <Page title="Process studio" about={describe(revision)} actions={actions} width={2400} fills>
      {opening.error && <Failure error={opening.error} />}
      <div className="studio" aria-busy={opening.isPending}>
        <Board />
        <AssistantPanel />
      </div>
    </Page>
  );
}
