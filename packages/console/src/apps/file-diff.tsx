import './file-diff.css';
import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useData } from '../api/data.ts';
import { Loaded } from '../ui/states.tsx';
import { Facts, Muted, Tags, To } from '../ui/values.tsx';
import { studioLink, type FilePlace } from './app.tsx';

export interface ElementChanges {
  added: string[];
  changed: string[];
  removed: string[];
}

export interface Comparison {
  version: number;
  elements?: ElementChanges;
  patch: string | null;
}

const SHOWN_LINES = 2000;
const LINE_KINDS: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'hunk' };

function Patch({ path, patch }: { path: string; patch: string }): ReactNode {
  const start = patch.indexOf('\n@@');
  if (start < 0) return <Muted>The text is the same.</Muted>;
  const lines = patch
    .slice(start + 1)
    .trimEnd()
    .split('\n');
  return (
    <pre className="patch scrolls" role="group" aria-label={`Changes to ${path}`} tabIndex={0}>
      {lines.slice(0, SHOWN_LINES).map((line, index) => (
        <div key={index} className={LINE_KINDS[line.charAt(0)]}>
          {line}
        </div>
      ))}
      {lines.length > SHOWN_LINES && <div className="hunk">and {lines.length - SHOWN_LINES} more lines</div>}
    </pre>
  );
}

/** What one version of a file changed. */
export function FileDiff(file: FilePlace & { version?: number }): ReactNode {
  const tags = (ids: string[] = []): ReactNode => ids.length > 0 && <Tags values={ids} max={20} />;
  return (
    <Loaded query={useData<Comparison>('app_file_diff', file)}>
      {({ version, elements, patch }) => (
        <Stack gap="xs">
          {elements && (
            <>
              <Facts
                of={{ Added: tags(elements.added), Changed: tags(elements.changed), Removed: tags(elements.removed) }}
              />
              <To href={studioLink({ ...file, version })}>Show on the diagram</To>
            </>
          )}
          {patch === null ? (
            <Muted>The texts differ too much to compare.</Muted>
          ) : (
            <Patch path={file.path} patch={patch} />
          )}
        </Stack>
      )}
    </Loaded>
  );
}
