import { coreProblem, defineRoute, type Ports, type Route } from '@bpms/kernel';
import { z } from 'zod';

export function healthRoutes(ports: Ports, isServing: () => boolean): Route[] {
  const shared = {
    method: 'get',
    tag: 'health',
    accepts: 'anyone',
    response: { status: 200, schema: z.object({ status: z.string() }) },
  } as const;
  return [
    defineRoute({
      ...shared,
      path: '/healthz',
      operationId: 'health',
      summary: 'Says that the process is alive.',
      handle: () => ({ status: 'alive' }),
    }),
    defineRoute({
      ...shared,
      path: '/readyz',
      operationId: 'readiness',
      summary: 'Answers 200 while requests can be served.',
      async handle() {
        if (!isServing())
          throw coreProblem('core.unavailable', 'The process is starting or stopping.', { retryAfterSeconds: 1 });
        await ports.check();
        return { status: 'ready' };
      },
    }),
  ];
}
