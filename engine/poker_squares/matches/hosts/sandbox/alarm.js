/**
 * Has SIGINT raised in Python after so many seconds, or with none calls that off. Pyodide reads a
 * signal's number from its interrupt buffer every so often, so this needs no other thread.
 *
 * @param {any} python
 * @param {number} [seconds]
 * @param {number} [beat] Seconds after which SIGUSR1 is raised, again and again.
 */
export function setAlarm(python, seconds, beat) {
  const [SIGINT, SIGUSR1] = [2, 10];
  const after = (wait = Infinity) => performance.now() + 1000 * wait;
  let [due, next] = [after(seconds), after(beat)];
  let calls = 0;
  function get() {
    if (++calls % 8) return 0; // reading the clock each time would slow a bot by a third
    const now = performance.now();
    if (now < due && now < next) return 0;
    const signal = now < due ? SIGUSR1 : SIGINT;
    [due, next] = [now < due ? due : Infinity, after(beat)];
    return signal;
  }
  python.setInterruptBuffer((seconds || beat) && Object.defineProperty({}, 0, { get, set() {} }));
}
