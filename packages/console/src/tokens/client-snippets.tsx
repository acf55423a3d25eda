import { Stack, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { Muted, Snippet } from '../ui/values.tsx';

/** Without a token, a client signs its user in through the browser. The stdio bridge always needs one. */
function snippetsFor(token?: string): [client: string, where: string, text: unknown][] {
  const url = `${location.origin}/mcp`;
  const headers = token && { Authorization: `Bearer ${token}` };
  const header = token ? ` --header "Authorization: Bearer ${token}"` : '';
  const bridge = {
    command: 'bpms',
    args: ['mcp', '--url', location.origin],
    env: { BPMS_TOKEN: token ?? 'your MCP token' },
  };
  return [
    ['Claude Code', 'Run in a terminal', `claude mcp add --transport http bpms ${url}${header}`],
    ['Cursor', 'In .cursor/mcp.json', { mcpServers: { bpms: { url, headers } } }],
    ['VS Code', 'In .vscode/mcp.json', { servers: { bpms: { type: 'http', url, headers } } }],
    [
      'Claude Desktop',
      'In claude_desktop_config.json, with the bpms command installed',
      { mcpServers: { bpms: bridge } },
    ],
  ];
}

export function ClientSnippets({ token }: { token?: string }): ReactNode {
  const snippets = snippetsFor(token);
  return (
    <Tabs defaultValue="0">
      <Tabs.List>
        {snippets.map(([client], index) => (
          <Tabs.Tab key={client} value={String(index)}>
            {client}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {snippets.map(([client, where, text], index) => (
        <Tabs.Panel key={client} value={String(index)} pt="xs">
          <Stack gap={6}>
            <Muted>{where}</Muted>
            <Snippet label={`the snippet for ${client}`} value={text} />
          </Stack>
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}

export function RunSnippet({ token }: { token: string }): ReactNode {
  const command = [
    `curl ${location.origin}/api/public/v1/agents`,
    `-H "Authorization: Bearer ${token}"`,
    `--json '{"appId": "…", "model": "…", "prompt": "Describe this app."}'`,
  ];
  return <Snippet label="the command" value={command.join(' \\\n  ')} />;
}
