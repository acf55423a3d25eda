import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { until } from '../support/wait.ts';
import { freePort } from '../support/process.ts';
import { CACHE } from './cache.ts';

const run = promisify(execFile);
const VERSION = '7.24.0';
const ARTIFACTS = [
  `org.camunda.bpm.springboot:camunda-bpm-spring-boot-starter-rest:${VERSION}`,
  `org.camunda.bpm:camunda-engine-rest-openapi:${VERSION}`,
  'org.springframework.boot:spring-boot-starter-jdbc:3.5.5',
  'com.h2database:h2:2.3.232',
];
const MAIN = `package engine;
@org.springframework.boot.autoconfigure.SpringBootApplication
public class Engine {
  public static void main(String[] args) { org.springframework.boot.SpringApplication.run(Engine.class, args); }
}`;

async function install(folder: string) {
  const dependencies = ARTIFACTS.map((artifact) => artifact.split(':')).map(
    ([group, id, version]) =>
      `<dependency><groupId>${group}</groupId><artifactId>${id}</artifactId><version>${version}</version></dependency>`,
  );
  await mkdir(folder, { recursive: true });
  await writeFile(
    join(folder, 'pom.xml'),
    `<project><modelVersion>4.0.0</modelVersion><groupId>local</groupId><artifactId>engine</artifactId>
     <version>1</version><dependencies>${dependencies.join('')}</dependencies></project>`,
  );
  await writeFile(join(folder, 'Engine.java'), MAIN);
  const options = { cwd: folder };
  await run('mvn', ['-B', '-q', 'dependency:copy-dependencies', '-DoutputDirectory=lib'], options);
  await run('javac', ['-proc:none', '-cp', 'lib/*', '-d', 'classes', 'Engine.java'], options);
  await run('jar', ['xf', `lib/camunda-engine-rest-openapi-${VERSION}.jar`, 'openapi.json'], options);
}

/** The real Camunda 7 engine from Maven Central, in memory and on loopback. It needs Java 17 and Maven. */
export async function startCamunda() {
  const folder = join(CACHE, `camunda-${VERSION}`);
  const documentFile = join(folder, 'openapi.json');
  if (!existsSync(documentFile)) await install(folder);
  const port = await freePort();
  const settings = ['--server.address=127.0.0.1', `--server.port=${port}`, '--camunda.bpm.metrics.enabled=false'];
  const engine = spawn(
    'java',
    ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-cp', 'classes:lib/*', 'engine.Engine', ...settings],
    {
      cwd: folder,
      stdio: 'ignore',
    },
  );
  const exited = once(engine, 'exit');
  const stop = () => (engine.kill('SIGKILL'), exited);
  const url = `http://127.0.0.1:${port}/engine-rest`;
  await until(async () => engine.exitCode !== null || (await fetch(`${url}/version`)).ok, 300_000).catch(stop);
  if (engine.exitCode !== null || engine.killed) throw new Error('Camunda did not start.');

  return {
    url,
    documentFile,
    stop,
    async deploy(xml: string) {
      const body = new FormData();
      body.set('data', new Blob([xml]), 'process.bpmn');
      const response = await fetch(`${url}/deployment/create`, { method: 'POST', body });
      if (!response.ok) throw new Error(await response.text());
    },
  };
}
