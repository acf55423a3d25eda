// A spreadsheet program set to another separator starts a new cell after a semicolon, tab or line break, whatever the
// quotes, so those places need the guard as much as the start does. Text that already has apostrophes there gets one
// more, which lets reading undo the guard exactly.
const FORMULA = `['" ]*[-=+@－＝＋＠]`;
const ERROR = '#(?:N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!|NAME\\?)';
const AT_START = `${FORMULA}|'*[\\t\\r]|'*${ERROR}$`;

const UNGUARDED = new RegExp(`^(?=${AT_START})|(?<=[;\\t\\r\\n])(?=${FORMULA})`, 'g');
const GUARDS = new RegExp(`^'(?=${AT_START})|(?<=[;\\t\\r\\n])'(?=${FORMULA})`, 'g');

export const STARTS_LIKE_FORMULA = new RegExp(`^${FORMULA}`);
export const ERROR_VALUE = new RegExp(`^${ERROR}$`);

/** Puts an apostrophe wherever a spreadsheet program could take CSV text for a formula or an error. */
export function guardText(text: string): string {
  return text.replace(UNGUARDED, "'");
}

export function unguardText(text: string): string {
  return text.includes("'") ? text.replace(GUARDS, '') : text;
}
