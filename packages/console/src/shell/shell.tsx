import { AppShell, Badge, Burger, Button, Group, NavLink, Text } from '@mantine/core';
import { useDidUpdate, useMediaQuery } from '@mantine/hooks';
import { Compass, Lock } from 'lucide-react';
import { Suspense, useRef, useState, type ReactNode } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { useAccess } from '../api/access.ts';
import { Page } from '../ui/page.tsx';
import { Empty, Loading } from '../ui/states.tsx';
import { AccountMenu } from './account-menu.tsx';
import { Boundary } from './boundary.tsx';
import { Brand } from './brand.tsx';
import { NotificationBell } from './notification-bell.tsx';
import { AREAS, GROUPS } from './pages.ts';

function Navigation({ section, onChoose }: { section: string; onChoose(): void }): ReactNode {
  const { can } = useAccess();
  return Object.entries(GROUPS).map(([title, areas]) => {
    const open = areas.filter(({ needs }) => needs.some(can));
    return (
      <div key={title} hidden={open.length === 0}>
        {title && (
          <Text size="xs" fw={600} c="dimmed" px="sm" mt="sm" mb={2}>
            {title}
          </Text>
        )}
        {open.map(({ path, label, icon: Icon }) => (
          <NavLink
            key={path}
            component={Link}
            href={path}
            label={label}
            className="nav-link"
            leftSection={<Icon size={16} />}
            aria-current={path === section ? 'page' : undefined}
            onClick={onChoose}
          />
        ))}
      </div>
    );
  });
}

function Pages(): ReactNode {
  const { can } = useAccess();
  const refused = (
    <Page title="No access">
      <Empty
        icon={Lock}
        title="This page is closed to you"
        hint="Your roles lack its authority, or it is switched off."
      />
    </Page>
  );
  return (
    <Switch>
      {AREAS.flatMap(({ needs, pages }) =>
        Object.entries(pages).map(([path, View]) => (
          <Route key={path} path={path}>
            {needs.some(can) ? <View /> : refused}
          </Route>
        )),
      )}
      <Route>
        <Page title="Not found">
          <Empty icon={Compass} title="There is no page at this address" />
        </Page>
      </Route>
    </Switch>
  );
}

export default function Shell(): ReactNode {
  const { account } = useAccess();
  const [path] = useLocation();
  const section = `/${path.split('/')[1]}`;
  const [menuOpen, setMenuOpen] = useState(false);
  const narrow = useMediaQuery('(max-width: 47.99em)');
  const main = useRef<HTMLElement>(null);
  const focusPage = (): void => main.current?.focus({ preventScroll: true });
  useDidUpdate(focusPage, [section]);
  useDidUpdate(() => void scrollTo(0, 0), [path]);

  return (
    <AppShell
      header={{ height: 56 }}
      navbar={{ width: 220, breakpoint: 'sm', collapsed: { mobile: !menuOpen } }}
      padding={{ base: 'sm', sm: 'lg' }}
    >
      <AppShell.Header>
        <Button className="skip-link" onClick={focusPage}>
          Skip to the page
        </Button>
        <Group h="100%" px="md" gap="sm" wrap="nowrap">
          <Burger
            hiddenFrom="sm"
            size="sm"
            aria-label="Menu"
            opened={menuOpen}
            onClick={() => setMenuOpen(!menuOpen)}
          />
          <Brand />
          <Badge color="gray" title="Tenant" visibleFrom="xs">
            {account.tenant}
          </Badge>
          <Group ml="auto" gap="xs" wrap="nowrap">
            <NotificationBell />
            <AccountMenu />
          </Group>
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="xs" aria-label="Main" inert={narrow && !menuOpen} style={{ overflowY: 'auto' }}>
        <Navigation section={section} onChoose={() => setMenuOpen(false)} />
      </AppShell.Navbar>
      <AppShell.Main ref={main} tabIndex={-1}>
        <Boundary key={section}>
          <Suspense fallback={<Loading />}>
            <Pages />
          </Suspense>
        </Boundary>
      </AppShell.Main>
    </AppShell>
  );
}
