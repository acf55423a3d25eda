import { Badge, Box, Divider, Group, Paper } from '@mantine/core';
import { Maximize, Redo2, Undo2, Workflow } from 'lucide-react';
import { lazy, Suspense, useRef, type ReactNode } from 'react';
import { useData } from '../api/data.ts';
import { callTool } from '../api/http.ts';
import { WorkButton } from '../ui/action.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { Empty, Loading } from '../ui/states.tsx';
import type { CanvasControls } from './canvas.tsx';
import { current, drawing, revise } from './drawing.ts';
import { Findings, type Report } from './findings.tsx';

const Canvas = lazy(() => import('./canvas.tsx'));
const CHANGE_COLORS = { added: 'green', changed: 'yellow', removed: 'red' } as const;

async function startByHand(): Promise<void> {
  const { xml } = await callTool<{ xml: string }>('bpmn_apply', { edits: [{ op: 'add', type: 'startEvent' }] });
  revise({ xml, home: current().home });
}

/** The diagram with its history, its latest changes and its findings. */
export function Board(): ReactNode {
  const { revisions, index } = drawing.use();
  const { xml, changes } = current();
  const canvas = useRef<CanvasControls>(null);
  const report = useData<Report>('bpmn_validate', { xml }, { enabled: xml !== null });
  return (
    <Paper component="section" aria-label="Canvas">
      <Group px="xs" py={6} gap={0} wrap="nowrap">
        <IconButton
          label="Undo"
          icon={Undo2}
          disabled={index === 0}
          onClick={() => drawing.set({ index: index - 1 })}
        />
        <IconButton
          label="Redo"
          icon={Redo2}
          disabled={index === revisions.length - 1}
          onClick={() => drawing.set({ index: index + 1 })}
        />
        <IconButton
          label="Show the whole diagram"
          icon={Maximize}
          disabled={!xml}
          onClick={() => canvas.current?.fit()}
        />
        <Group ml="auto" gap={4} role="status" justify="flex-end">
          {Object.entries(CHANGE_COLORS).map(([kind, color]) => {
            const ids = changes?.[kind as keyof typeof CHANGE_COLORS] ?? [];
            return (
              ids.length > 0 && (
                <Badge key={kind} color={color} title={ids.join(', ')}>
                  {ids.length} {kind}
                </Badge>
              )
            );
          })}
        </Group>
      </Group>
      <Divider />
      <Box flex={1} pos="relative" style={{ alignContent: 'center' }}>
        {xml ? (
          <Suspense fallback={<Loading />}>
            <Canvas
              ref={canvas}
              xml={xml}
              changes={changes}
              findings={report.data?.findings}
              onEdit={(edited) => revise({ xml: edited, home: current().home })}
            />
          </Suspense>
        ) : (
          <Empty
            icon={Workflow}
            title="A blank diagram"
            hint="Ask the assistant for a first draft, open a file or draw it yourself."
          >
            <WorkButton label="Draw by hand" run={startByHand} />
          </Empty>
        )}
      </Box>
      {xml && (
        <>
          <Divider />
          <Findings query={report} onChoose={(id) => canvas.current?.select(id)} />
        </>
      )}
    </Paper>
  );
}
