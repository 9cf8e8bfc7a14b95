// A timeout that counts only while the page is running, so that a sleeping tab does not fail.

/**
 * Calls `onSilence` after so many seconds without a `reset`. It counts only seconds in which this
 * page was visible and its timer ran on time, so a suspended tab or a busy machine is given longer.
 *
 * @param {number} seconds
 * @param {() => void} onSilence
 */
export function watchdog(seconds, onSilence) {
  let silent = 0;
  let last = Date.now();
  const timer = setInterval(() => {
    const onTime = Date.now() - last < 1500;
    last = Date.now();
    if (onTime && !document.hidden && ++silent >= seconds) {
      clearInterval(timer);
      onSilence();
    }
  }, 1000);
  return {
    reset() {
      silent = 0;
    },
    stop: () => clearInterval(timer),
  };
}
