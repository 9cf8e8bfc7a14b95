/**
 * Has SIGINT raised in Python after so many seconds, or with none calls that off. Pyodide reads a
 * signal's number from its interrupt buffer every so often, so this needs no other thread.
 *
 * @param {any} python
 * @param {number} [seconds]
 */
export function setAlarm(python, seconds) {
  const SIGINT = 2;
  let due = performance.now() + 1000 * (seconds ?? 0);
  function get() {
    if (performance.now() < due) return 0;
    due = Infinity;
    return SIGINT;
  }
  python.setInterruptBuffer(seconds && Object.defineProperty({}, 0, { get, set() {} }));
}
