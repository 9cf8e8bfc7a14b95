// Keeps the screen from sleeping while a panel that is only looked at is open.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** The browser drops the lock when the page is hidden, and may refuse it. @param {boolean} is */
export function keepAwake(is) {
  if (!(is || lock)) return;
  lock = Promise.resolve(lock).then(async (held) => {
    if (is && held && !held.released) return held;
    await held?.release();
    return is ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  });
}
