const EXAMPLES = 3;

/** Each promise of docs/security.md, with the checks that try to break it. */
const PROMISES = {
  '1. Acts only as you': {
    revoked: 'A call after a sign-out, revocation, role change or disabling is refused',
  },
  '2. Tenants stay apart': {
    foreignId: "Another tenant's id answers as a missing one does",
    foreignText: "No answer and no prompt holds another tenant's text",
  },
  '3. Fails closed': {
    provider: "A prompt reaches only its tenant's provider, with its key",
  },
  '4. No effect without a record': {
    intent: 'An audit intent precedes each effect',
    recorded: 'Each read and refusal that a client got is on record',
  },
  '5. Acknowledged means durable': {
    durable: 'What was acknowledged is in the log, or at the target',
    readBack: 'What was acknowledged is read back at once',
    absent: 'A refused call and a failed turn leave nothing',
  },
  '6. Accepted work ends, once': {
    once: 'No effect is doubled',
    ends: 'Each operation, prompt and approved call has one final state',
    webhook: 'Each prompt sends its webhook, under one id',
  },
  '7. A model never approves': {
    approval: 'A destructive call runs only after its approval, and once',
  },
  '8. Replay is faithful and inert': {
    readModel: 'Searches list what the log holds',
    rebuild: 'A rebuilt read model equals the live one',
    inert: 'A rebuild calls no model, tool or webhook',
  },
  '9. Tampering shows, erasure lasts': {
    verifies: 'Each audit log verifies offline, after erasures',
    tampering: 'An edited record is named',
    erased: "An erased person's text is gone",
  },
} as const;

type KeysOf<T> = T extends unknown ? keyof T : never;
export type Check = KeysOf<(typeof PROMISES)[keyof typeof PROMISES]>;

/** Counts the cases of each check, and those that broke it. */
export function createVerdict() {
  const cases = new Map<string, number>();
  const breaches = new Map<string, string[]>();
  const resultOf = (check: string) => {
    const count = breaches.get(check)?.length;
    return count ? `BROKEN in ${count}` : cases.has(check) ? 'held' : 'NOT TRIED';
  };
  const rows = Object.entries(PROMISES).flatMap(([promise, checks]) =>
    Object.entries(checks).map(([check, text], index) => ({ promise: index === 0 ? promise : '', check, text })),
  );

  return {
    judge(check: Check, holds: boolean, evidence: unknown) {
      cases.set(check, (cases.get(check) ?? 0) + 1);
      if (holds) return;
      if (!breaches.has(check)) breaches.set(check, []);
      breaches.get(check).push(JSON.stringify(evidence).slice(0, 500));
    },
    breaches: (check: Check) => breaches.get(check) ?? [],
    /** A check that had no case proves nothing, and so fails the run. */
    allHeld: () => rows.every(({ check }) => resultOf(check) === 'held'),
    print() {
      console.log('\n| Promise | Check | Cases | Result |\n|---|---|---|---|');
      for (const { promise, check, text } of rows)
        console.log(`| ${promise} | ${text} | ${cases.get(check) ?? 0} | ${resultOf(check)} |`);
      for (const [check, examples] of breaches)
        for (const example of examples.slice(0, EXAMPLES)) console.log(`${check}: ${example}`);
    },
  };
}
export type Verdict = ReturnType<typeof createVerdict>;
