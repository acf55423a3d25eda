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

it.each([
  ['connection was closed under it', new Error('Closed connection')],
  ['metadata request failed', new TypeError("Cannot destructure property 'brokers'")],
])('repeats a task whose %s', async (_, error) => {
  const client = { connect: async () => undefined, disconnect: async () => undefined };
  const answers = [() => Promise.reject(error), async () => 'offsets'];
  expect(await kafkaTopics({ admin: () => client }).admin(() => answers.shift()())).toBe('offsets');
});
