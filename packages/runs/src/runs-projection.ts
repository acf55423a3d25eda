import { defineProjection, parseStreamName, type StreamErased, type Table } from '@bpms/kernel';
import { CATEGORY, changesReport, type RunEvent, type RunTerms, type Status } from './run.ts';

export interface RunRow extends Pick<RunTerms, 'userId' | 'appId' | 'projectId' | 'projectName' | 'model'> {
  id: string;
  status: Status;
  createdAt: number;
  updatedAt: number;
}

export const runsTable: Table<RunRow> = {
  name: 'runs',
  fields: {
    userId: 'string',
    appId: 'string',
    projectId: 'string',
    status: 'string',
    createdAt: 'number',
    updatedAt: 'number',
  },
  indexes: [['createdAt'], ['userId', 'createdAt'], ['appId', 'createdAt'], ['status', 'createdAt']],
};

export const runsProjection = defineProjection<RunEvent | StreamErased>({
  name: 'runs',
  version: 1,
  categories: [CATEGORY],
  tables: [runsTable],
  project({ stream, event, meta: { time } }, rows) {
    const [id = ''] = parseStreamName(stream).ids;
    const set = (fields: Partial<RunRow>): void => rows.set(runsTable, id, { ...fields, updatedAt: time });
    switch (event.type) {
      case 'RunStarted': {
        const { userId, appId, projectId, projectName, model } = event;
        return set({ userId, appId, projectId, projectName, model, status: 'queued', createdAt: time });
      }
      case 'PromptBegun':
        return set({ status: 'running' });
      case 'PromptQueued':
      case 'PromptEnded':
        return set({ status: event.status });
      case 'StreamErased':
        return rows.delete(runsTable, id);
      default:
        if (changesReport(event)) set({});
    }
  },
});
