import { createTheme, type CSSVariablesResolver } from '@mantine/core';

const closable = { defaultProps: { closeButtonProps: { 'aria-label': 'Close' } } };

export const theme = createTheme({
  primaryColor: 'indigo',
  primaryShade: { light: 7, dark: 7 },
  defaultRadius: 'md',
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  respectReducedMotion: true,
  cursorType: 'pointer',
  headings: { fontWeight: '600', sizes: { h1: { fontSize: '1.5rem' }, h2: { fontSize: '1rem' } } },
  colors: {
    // prettier-ignore
    dark: ['#e4e6eb', '#c3c7d1', '#a3a9b7', '#7d8494', '#363b47', '#2b2f3a', '#22252e', '#1a1c23', '#14161b', '#0e0f13'],
  },
  components: {
    Badge: { defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 600 } },
    Paper: { defaultProps: { withBorder: true } },
    Modal: closable,
    Drawer: closable,
    Notification: closable,
  },
});

/** Mantine's own shades for these uses fall short of WCAG's 4.5:1. */
export const contrastVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-dimmed': '#5c6470',
    '--mantine-color-placeholder': '#6b7280',
    '--mantine-color-error': '#c92a2a',
    '--mantine-color-red-filled': '#c92a2a',
    '--mantine-color-red-text': '#c92a2a',
    '--mantine-color-red-light-color': '#a61e1e',
    '--mantine-color-green-light-color': '#1b6329',
    '--mantine-color-yellow-light-color': '#7a4a00',
    '--mantine-color-blue-light-color': '#14538e',
  },
  dark: {
    '--mantine-color-placeholder': '#9299a8',
    '--mantine-color-error': '#ff8787',
    '--mantine-color-red-filled': '#c92a2a',
    '--mantine-color-anchor': '#91a7ff',
    '--mantine-color-indigo-light-color': '#bac8ff',
    '--mantine-color-gray-light': '#2b2f3a',
    '--mantine-color-yellow-light': '#4d3500',
  },
});
