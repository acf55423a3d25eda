import { coreProblem, type CallScope } from '@bpms/kernel';

/** Without these a client could start an operation or ask for an approval, and never learn how it ended. */
const ALWAYS = ['operations', 'confirmations'];

/**
 * The narrowing that a URL asks for, as in `/mcp?toolsets=filings,tasks&readOnly=true`. Anything else in the query is
 * refused, so that a misspelling never grants more than was meant.
 */
export function scopeOf(url: string): CallScope | undefined {
  const start = url.indexOf('?');
  if (start < 0) return undefined;
  const scope: CallScope = {};
  for (const [key, value] of new URLSearchParams(url.slice(start))) {
    const name = key.toLowerCase().replace(/[-_]/g, '');
    if (name === 'readonly' && /^(true|false|1|0|)$/i.test(value)) scope.readOnly ||= !/^(false|0)$/i.test(value);
    else if (name === 'toolsets') scope.toolsets = [...(scope.toolsets ?? ALWAYS), ...(value.match(/[^\s,]+/g) ?? [])];
    else throw coreProblem('core.validation-failed', 'The query takes only toolsets=a,b and readOnly=true.');
  }
  return scope;
}
