/** Moves the page's `Date` to a local time, from which it runs on. Returns the function that puts it back. */
export function fakeDate(localTime) {
  const RealDate = Date;
  const shift = new RealDate(localTime).getTime() - RealDate.now();
  globalThis.Date = class extends RealDate {
    constructor(...given) {
      super(...(given.length ? given : [RealDate.now() + shift]));
    }

    static now() {
      return RealDate.now() + shift;
    }
  };
  return () => (globalThis.Date = RealDate);
}
