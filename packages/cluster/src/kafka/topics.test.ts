import { kafkaTopics } from './topics.ts';

it('creates a topic although a listing fails as kafkajs fails it', async () => {
  // The broker is mocked, since a real one fails this request only now and then.
  const listings = [[], null, ['turns']];
  const admin = {
    connect: async () => undefined,
    disconnect: async () => undefined,
    listTopics: async () => listings.shift().map((topic) => topic),
    createTopics: async () => true,
    fetchTopicOffsets: async () => [{}, {}],
  };
  const topics = kafkaTopics({ admin: () => admin }, () => ({ partitions: 2, shortLived: true }));
  expect(await topics.ensure('turns')).toBe(2);
});

it('waits for the leaders of a new topic, but not for those of one that has been ready', async () => {
  const leaderless = new Error('Retries exceeded', { cause: { type: 'NOT_LEADER_FOR_PARTITION' } });
  let failures = 7;
  const admin = {
    connect: async () => undefined,
    disconnect: async () => undefined,
    listTopics: async () => ['turns'],
    fetchTopicOffsets: async () => (failures-- > 0 ? Promise.reject(leaderless) : [{}, {}]),
  };
  const topics = kafkaTopics({ admin: () => admin }, () => ({ partitions: 2, shortLived: true }));
  expect(await topics.ensure('turns')).toBe(2);
  topics.forget('turns');
  failures = 7;
  await expect(topics.ensure('turns')).rejects.toBe(leaderless);
});

it.each([
  ['connection was closed under it', new Error('Closed connection')],
  ['metadata request failed', new TypeError("Cannot destructure property 'brokers'")],
])('repeats a task whose %s', async (_, error) => {
  const client = { connect: async () => undefined, disconnect: async () => undefined };
  const answers = [() => Promise.reject(error), async () => 'offsets'];
  expect(await kafkaTopics({ admin: () => client }).admin(() => answers.shift()())).toBe('offsets');
});
