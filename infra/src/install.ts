import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { execa } from 'execa';

const KAFKA_VERSION = '4.1.1';
const MONGODB_VERSION = '8.0.23';

/** Fills a folder of the user's cache once. It appears whole or not at all, so runs at the same time can share it. */
async function cached(name: string, fill: (folder: string) => Promise<unknown>): Promise<string> {
  const { cache } = envPaths('bpms', { suffix: '' });
  const folder = join(cache, name);
  if (existsSync(folder)) return folder;
  await mkdir(cache, { recursive: true });
  const staging = await mkdtemp(`${folder}-`);
  try {
    await fill(join(staging, name));
    await rename(join(staging, name), folder);
  } catch (cause) {
    if (!existsSync(folder)) throw new Error(`${name} could not be installed.`, { cause });
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
  return folder;
}

const dependency = (group: string, artifact: string, version: string): string =>
  `<dependency><groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${version}</version></dependency>`;

/** Needs Maven. Resolves with the class path. */
export async function installKafka(): Promise<string> {
  const folder = await cached(`kafka-${KAFKA_VERSION}`, async (cwd) => {
    await mkdir(cwd);
    await writeFile(
      join(cwd, 'pom.xml'),
      `<project>
        <modelVersion>4.0.0</modelVersion><groupId>bpms</groupId><artifactId>kafka</artifactId><version>1</version>
        <dependencies>
          ${dependency('org.apache.kafka', 'kafka_2.13', KAFKA_VERSION)}
          ${dependency('org.slf4j', 'slf4j-simple', '1.7.36')}
        </dependencies>
      </project>`,
    );
    const goal = 'org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies';
    await execa('mvn', ['--quiet', '--batch-mode', goal, '-DoutputDirectory=libs'], { cwd });
  });
  return join(folder, 'libs', '*');
}

/** Needs micromamba. Resolves with the server's program. */
export async function installMongodb(): Promise<string> {
  const folder = await cached(
    `mongodb-${MONGODB_VERSION}`,
    (prefix) =>
      execa`micromamba create --quiet --yes --prefix ${prefix} --channel conda-forge mongodb=${MONGODB_VERSION}`,
  );
  return join(folder, 'bin', 'mongod');
}
