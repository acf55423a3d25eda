// Serves the double on the file and port given, prints its URL, and ends when whoever started it does.
import { startDouble } from './server.ts';

console.log((await startDouble(process.argv[2], { port: Number(process.argv[3] ?? 0) })).url);
process.stdin.on('close', () => process.exit()).resume();
