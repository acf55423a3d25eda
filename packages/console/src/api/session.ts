/** The session token is shared by the tabs of this origin, so that an approval link opens signed in. */
const TOKEN = 'bpms.token';
const EXPIRED = 'bpms.expired';

export const sessionToken = (): string | null => localStorage.getItem(TOKEN);
export const sessionExpired = (): boolean => sessionStorage.getItem(EXPIRED) !== null;

export function beginSession(token: string): void {
  sessionStorage.clear();
  localStorage.setItem(TOKEN, token);
}

/** Loads the page afresh, so that nothing of one person stays in memory for the next. */
export function endSession(reason: 'expired' | 'signed-out'): void {
  localStorage.removeItem(TOKEN);
  sessionStorage.clear();
  if (reason === 'signed-out') return location.assign('/');
  sessionStorage.setItem(EXPIRED, 'yes');
  location.reload();
}

addEventListener('storage', ({ key }) => {
  if (key !== TOKEN) return;
  sessionStorage.clear();
  location.reload();
});
