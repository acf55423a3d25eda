import { z } from 'zod';
import { isEvent } from '../../model/kinds.ts';
import { definitionOf, timerOf } from '../../model/reading.ts';
import { cite, fault } from '../rule.ts';
import { rejection, type FleansRule } from './profile.ts';

const DURATION = /^P(?=.)(\d+Y)?(\d+M)?(\d+D)?(T(?=.)(\d+H)?(\d+M)?(\d+(\.\d+)?S)?)?$/;
const dateTime = z.union([z.iso.datetime({ offset: true, local: true }), z.iso.date()]);
const REMEDY =
  'Update its "timer" with a literal: a duration such as PT4H or P7D (no weeks), a cycle such as R3/PT10M, or an ISO date-time.';

function isValid(field: string, text: string): boolean {
  if (field === 'timeDate') return dateTime.safeParse(text).success;
  return DURATION.test(field === 'timeCycle' ? (/^R\d*\/(.*)$/.exec(text)?.[1] ?? '') : text);
}

export const timer: FleansRule = {
  code: 'fleans.timer',
  *check({ elements }) {
    for (const event of elements.filter(isEvent)) {
      const definition = definitionOf(event, 'timer');
      if (!definition) continue;
      const timer = timerOf(definition);
      if (!timer) yield rejection(event, 'Its timer has no time.', REMEDY);
      else if (!isValid(timer.local, timer.text.trim()))
        yield fault(event, `Fleans cannot schedule ${cite(timer.text)}.`, REMEDY);
    }
  },
};
