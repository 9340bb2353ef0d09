/**
 * Puts a page's `performance.now()`, event times and timeouts under a test's control, as `testClock`. It uses nothing
 * from outside itself, so a page can be given it. Animation frames stay real; fakeDisplay.ts takes those over.
 */
export function installClock() {
  const realNow = performance.now.bind(performance);
  const realStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  const { setTimeout: setReal, clearTimeout: clearReal } = window;
  const timers = new Map();
  let aheadMs = 0;
  let stoppedAt;

  Performance.prototype.now = () => (stoppedAt ?? realNow()) + aheadMs;
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return (stoppedAt ?? realStamp.call(this)) + aheadMs;
    },
  });

  window.clearTimeout = (id) => {
    timers.delete(id);
    clearReal(id);
  };
  window.setTimeout = (callback, ms = 0, ...args) => {
    const fire = () => {
      window.clearTimeout(id);
      callback(...args);
    };
    const id = setReal(fire, ms);
    timers.set(id, { fire, dueAt: performance.now() + ms });
    return id;
  };

  window.testClock = {
    /** Lets this much time pass at once, and fires the timeouts that come due. */
    skip(ms) {
      aheadMs += ms;
      const due = [...timers].filter(([, { dueAt }]) => dueAt <= performance.now());
      for (const [id, { fire }] of due.sort(([, a], [, b]) => a.dueAt - b.dueAt)) if (timers.has(id)) fire();
    },
    /** From now on only `skip` moves the time, so presses are as close together as the test says, on any machine. */
    stop() {
      stoppedAt ??= realNow();
    },
    run() {
      stoppedAt = undefined;
    },
  };
}
