// Loaded into the product with --import. Its clock then runs this many milliseconds ahead of the machine's.
const shift = Number(process.env.BPMS_TEST_CLOCK_SHIFT);
const { now } = Date;

Date.now = () => now() + shift;
globalThis.Date = new Proxy(Date, {
  construct: (target, given, newTarget) =>
    Reflect.construct(target, given.length > 0 ? given : [Date.now()], newTarget),
});
