import { Typography } from '@mantine/core';
import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import gfm from 'remark-gfm';

function SafeLink({ href, children }: { href?: string; children: ReactNode }): ReactNode {
  if (!href || !/^(https?|mailto):/i.test(href)) return children;
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

const components: Components = {
  a: ({ href, children }) => <SafeLink href={href}>{children}</SafeLink>,
  // Loading an image would send whatever a model put in its address to another host.
  img: ({ src, alt }) => <SafeLink href={src}>Image: {alt || src}</SafeLink>,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  table: ({ children }) => (
    <div className="scrolls" tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
};

/** Untrusted Markdown. HTML stays text, an image becomes a link, and only web and mail links work. */
export const Markdown = memo(({ text }: { text: string }) => (
  <Typography className="markdown">
    <ReactMarkdown remarkPlugins={[gfm]} components={components}>
      {text}
    </ReactMarkdown>
  </Typography>
));
