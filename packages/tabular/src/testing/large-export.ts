// Exports one row more than a sheet holds to a slow consumer, in a process of its own so that its heap can be capped.
import { appendFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { writeTable } from '../write-table.ts';

const [format, path] = process.argv.slice(2);
const ROWS = 1_048_576;
let drawn = 0;

function* batches() {
  while (drawn < ROWS) yield Array.from({ length: 512 }, () => [`Request number ${++drawn} for a building permit`]);
}

let drawnDuringStall;
for await (const chunk of writeTable(format, [{ header: 'subject' }], batches())) {
  appendFileSync(path, chunk);
  if (drawnDuringStall !== undefined) continue;
  await setTimeout(500);
  drawnDuringStall = drawn;
}
console.log(JSON.stringify({ drawn, drawnDuringStall }));
