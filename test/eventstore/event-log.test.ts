import { eventStoreLog } from '@bpms/cluster';
import { silentLogger } from '@bpms/embedded/testing';
import { eventLogContract, uniqueName } from '@bpms/kernel/testing';

const log = eventStoreLog({ url: process.env.BPMS_TEST_EVENTSTORE_URL, prefix: uniqueName(), logger: silentLogger });
afterAll(() => log.close());

eventLogContract(() => log);
