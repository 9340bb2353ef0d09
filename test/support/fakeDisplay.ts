/** Takes over animation frames, to show them without waiting. `run` returns the real time that it stood for. */
export function fakeDisplay() {
  const real = { requestAnimationFrame, cancelAnimationFrame };
  const waiting = new Map();
  let [id, now] = [0, 0];
  window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
  window.cancelAnimationFrame = (handle) => waiting.delete(handle);
  return {
    run(done, frameMs = 20) {
      let ms = 0;
      for (; !done(ms); ms += frameMs) {
        if (ms > 3_600_000) throw new Error(`Still waiting for ${done}`);
        now += frameMs;
        for (const [handle, callback] of [...waiting]) if (waiting.delete(handle)) callback(now);
      }
      return ms;
    },
    realFrame: () => new Promise((resolve) => real.requestAnimationFrame.call(window, resolve)),
    restore: () => Object.assign(window, real),
  };
}
