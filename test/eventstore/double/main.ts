// Serves the double on the file given, prints its URL, and ends when whoever started it does.
import { startDouble } from './server.ts';

console.log((await startDouble(process.argv[2])).url);
process.stdin.on('close', () => process.exit()).resume();
