import { repeat, type Core, type Feature } from '@bpms/kernel';
import { createDownloads, type Downloads } from './downloads.ts';
import { uploadSurface } from './upload-routes.ts';
import { createUploads, uploadsStream, type Uploads } from './uploads.ts';

const SWEEP_INTERVAL_MS = 10 * 60_000;

export interface Files extends Uploads, Downloads {
  feature: Feature;
}

export function createFiles(core: Core): Files {
  const { blobs, bus, logger } = core;
  const uploads = createUploads(core);
  const downloads = createDownloads(core);
  const { tools, routes } = uploadSurface(core, uploads);

  return {
    require: uploads.require,
    open: uploads.open,
    link: downloads.link,
    feature: {
      tools,
      routes: [...routes, downloads.route],
      async *personalStreams(tenant, userId) {
        yield uploadsStream(tenant, userId);
      },
      start: {
        'operations-worker': () =>
          bus.lead('operations-worker', 'blob-sweep', (signal) =>
            repeat({ name: 'The blob sweep', intervalMs: SWEEP_INTERVAL_MS, signal, logger }, () => blobs.sweep()),
          ),
      },
    },
  };
}
