import { callTool } from '../api/http.ts';
import { endSession } from '../api/session.ts';

export async function signOut(): Promise<void> {
  // The token leaves this browser even when the server cannot be told.
  await callTool('session_end').catch(() => undefined);
  endSession('signed-out');
}
