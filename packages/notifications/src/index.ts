export type { Notice, Notify } from './notice.ts';
export { createNotifications, type Notifications } from './notifications.ts';
