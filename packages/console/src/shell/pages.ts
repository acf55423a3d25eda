import {
  Activity,
  Archive,
  BookOpen,
  Boxes,
  Building2,
  ChartColumn,
  Cpu,
  FolderOpen,
  Gauge,
  KeyRound,
  LayoutDashboard,
  Library,
  ListChecks,
  MessageSquare,
  Play,
  Plug,
  ScrollText,
  Server,
  ShieldCheck,
  SlidersHorizontal,
  Tags,
  Users,
  Workflow,
  type LucideIcon,
} from 'lucide-react';
import { lazy, type ComponentType } from 'react';

type Load = () => Promise<{ default: ComponentType }>;

interface Area {
  /** A person must be offered one of these tools to open the pages. */
  needs: string[];
  /** By route pattern. Each page's script is loaded when it is first opened. */
  pages: Record<string, ComponentType>;
}

interface MenuEntry extends Area {
  label: string;
  icon: LucideIcon;
  path: string;
}

const EVERYONE = 'account_get';

function area(needs: string | string[], pages: Record<string, Load>): Area {
  return {
    needs: [needs].flat(),
    pages: Object.fromEntries(Object.entries(pages).map(([path, load]) => [path, lazy(load)])),
  };
}

/** An area in the menu, which leads to its first page. */
function entry(label: string, icon: LucideIcon, needs: string | string[], pages: Record<string, Load>): MenuEntry {
  return { ...area(needs, pages), label, icon, path: Object.keys(pages)[0]!.replace('/:id?', '') };
}

export const GROUPS: Record<string, MenuEntry[]> = {
  '': [
    entry('Overview', LayoutDashboard, EVERYONE, { '/': () => import('./home-page.tsx') }),
    entry('Chat', MessageSquare, EVERYONE, { '/chat/:id?': () => import('../chat/chat-page.tsx') }),
    entry('Approvals', ShieldCheck, 'confirmation_get', {
      '/confirmations/:id?': () => import('../approvals/approvals-page.tsx'),
    }),
  ],
  Work: [
    entry('Filings', FolderOpen, 'filing_search', {
      '/filings': () => import('../work/filings-page.tsx'),
      '/filings/:id': () => import('../work/filing-page.tsx'),
    }),
    entry('Tasks', ListChecks, 'task_search', {
      '/tasks': () => import('../work/tasks-page.tsx'),
      '/tasks/:id': () => import('../work/task-page.tsx'),
    }),
    entry('Reports', ChartColumn, 'report_list', { '/reports/:id?': () => import('../work/reports-page.tsx') }),
    entry('Operations', Activity, 'operation_list', {
      '/operations': () => import('../operations/operations-page.tsx'),
      '/operations/:id': () => import('../operations/operation-page.tsx'),
    }),
  ],
  Processes: [
    entry('Studio', Workflow, 'bpmn_validate', { '/studio/:id?': () => import('../studio/studio-page.tsx') }),
    entry('Apps', Boxes, 'app_list', {
      '/apps': () => import('../apps/apps-page.tsx'),
      '/apps/:id': () => import('../apps/app-page.tsx'),
      '/apps/:id/file': () => import('../apps/file-page.tsx'),
    }),
    entry('Runs', Play, 'app_get', {
      '/runs': () => import('../runs/runs-page.tsx'),
      '/runs/:id': () => import('../runs/run-page.tsx'),
    }),
    entry('Knowledge', Library, 'knowledge_search', { '/knowledge': () => import('../knowledge/knowledge-page.tsx') }),
  ],
  Oversight: [
    entry('Audit log', ScrollText, 'audit_search', { '/audit/:id?': () => import('../audit/audit-page.tsx') }),
    entry('Retention', Archive, ['retention_get', 'hold_list'], {
      '/retention': () => import('../audit/retention-page.tsx'),
    }),
    entry('Usage', Gauge, 'usage_report', { '/usage': () => import('../admin/usage-page.tsx') }),
    entry('Controls', SlidersHorizontal, ['controls_get', 'calendar_set'], {
      '/controls': () => import('../admin/controls-page.tsx'),
    }),
  ],
  Administration: [
    entry('Users', Users, 'user_list', {
      '/users': () => import('../admin/users-page.tsx'),
      '/users/:id': () => import('../admin/user-page.tsx'),
    }),
    entry('Roles', Tags, 'role_list', { '/roles': () => import('../admin/roles-page.tsx') }),
    entry('Model', Cpu, 'provider_get', {
      '/model': () => import('../admin/provider-page.tsx'),
      '/setup': () => import('../admin/setup-page.tsx'),
    }),
    entry('Mounted tools', Plug, 'mount_list', {
      '/mounts': () => import('../mounts/mounts-page.tsx'),
      '/mounts/:id': () => import('../mounts/mount-page.tsx'),
    }),
    entry('Tenants', Building2, 'tenant_list', { '/tenants/:id?': () => import('../admin/tenants-page.tsx') }),
    entry('System', Server, 'projection_list', { '/system': () => import('../admin/system-page.tsx') }),
  ],
  Connect: [
    entry('Tokens', KeyRound, EVERYONE, { '/tokens': () => import('../tokens/tokens-page.tsx') }),
    entry('API reference', BookOpen, EVERYONE, { '/reference': () => import('../reference/reference-page.tsx') }),
  ],
};

export const AREAS: Area[] = [
  ...Object.values(GROUPS).flat(),
  area(EVERYONE, { '/account': () => import('../account/account-page.tsx') }),
  area('notification_list', { '/notifications': () => import('../account/notifications-page.tsx') }),
];
