import { createSettings } from '@bpms/kernel';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { HEADERS, tableLimits } from '../index.ts';
import { readBatches, surveyTable } from '../read-table.ts';

export const limits = tableLimits(createSettings({}));

export const USERS = {
  email: { headers: HEADERS.email, kind: 'text', required: true },
  name: { headers: HEADERS.name, kind: 'text' },
  roles: { headers: HEADERS.roles, kind: 'list' },
} as const;

export const FILINGS = {
  subject: { headers: HEADERS.subject, kind: 'text', required: true },
  dueDate: { headers: HEADERS.dueDate, kind: 'date' },
} as const;

export const NUMBERS = {
  number: { headers: HEADERS.number, kind: 'identifier' },
  id: { headers: HEADERS.id, kind: 'identifier' },
} as const;

/** Runs both passes as the worker does, without the cost of starting one. */
export async function readRows(file, columns, options = {}) {
  const bytes = Buffer.from(file);
  const request = { columns, ...options, limits: { ...limits, ...options.limits } };
  const rows = [];
  const survey = await surveyTable(bytes, request);
  for await (const batch of readBatches(bytes, request, survey, { size: 500, skip: 0 })) rows.push(...batch);
  return rows;
}

/** Each row's values, or its problem's message. */
export async function readValues(file, columns, options = {}) {
  return (await readRows(file, columns, options)).map((row) => row.problem?.detail ?? row.values);
}

export async function refusalOf(reading) {
  const { code, message } = await reading.then(
    () => ({}),
    (error) => error,
  );
  return `${code}: ${message}`;
}

export function zipOf(parts, options = {}) {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(parts)) zip.addBuffer(Buffer.from(content), path, options);
  zip.end();
  return buffer(zip.outputStream);
}

/** A row's XML. A cell is text, a number, or `[attributes, content]`. */
export function rowOf(cells, number?) {
  const xml = cells.map((cell) => {
    if (Array.isArray(cell)) return `<c ${cell[0]}>${cell[1]}</c>`;
    return typeof cell === 'number' ? `<c><v>${cell}</v></c>` : `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
  });
  return `<row${number ? ` r="${number}"` : ''}>${xml.join('')}</row>`;
}

/** A workbook made without the writer. Style 1 is a built-in date, 2 a declared date, 3 `000000` and 4 `0 "days"`. */
export function workbookOf(sheets, { strings = '', date1904 = false, hidden = '', compress = true } = {}) {
  const names = Object.keys(sheets);
  const relate = (id, type, target) => `<Relationship Id="${id}" Type="urn:x/${type}" Target="${target}"/>`;
  const sheetList = names.map(
    (name) => `<x:sheet name="${name}" r:id="${name}"${name === hidden ? ' state="hidden"' : ''}/>`,
  );
  return zipOf(
    {
      ...Object.fromEntries(
        names.map((name) => [
          `xl/${name}.xml`,
          `<worksheet><sheetData>${sheets[name].map((row) => (Array.isArray(row) ? rowOf(row) : row)).join('')}</sheetData></worksheet>`,
        ]),
      ),
      '_rels/.rels': `<Relationships>${relate('a', 'officeDocument', '/xl/workbook.xml')}</Relationships>`,
      'xl/workbook.xml': `<x:workbook><x:workbookPr date1904="${date1904}"/><x:sheets>${sheetList.join('')}</x:sheets></x:workbook>`,
      'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((name) => relate(name, 'worksheet', `${name}.xml`)).join('')}
        ${relate('s', 'sharedStrings', 'sharedStrings.xml')}${relate('t', 'styles', 'styles.xml')}</Relationships>`,
      'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
      'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-416]dd/mm/yy\\ hh:mm;@"/>
        <numFmt numFmtId="165" formatCode="000000"/><numFmt numFmtId="166" formatCode="0 &quot;days&quot;"/></numFmts>
        <cellXfs>${[0, 14, 164, 165, 166].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    },
    { compress },
  );
}
