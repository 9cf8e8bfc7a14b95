// Deno's main module. It has no permissions. The bot runs in a worker, so that this thread can
// watch its memory, and end it when the referee has gone.

// @ts-expect-error: the type checker does not know that this is text
import alarm from "./alarm.js" with { type: "text" };
// @ts-expect-error
import source from "./worker.js" with { type: "text" };

const WATCH_MS = 25;
const PULSE_MS = 1000;

/** @param {string} text */
const write = (text) => Deno.stdout.writeSync(new TextEncoder().encode(text));

/** Without leave to read files, a worker can be made only of text. @param {unknown} text */
const address = (text) => URL.createObjectURL(new Blob([`${text}`], { type: "text/javascript" }));

const worker = new Worker(address(`${source}`.replace("./alarm.js", address(alarm))), {
  type: "module",
});
worker.onmessage = ({ data: { marker, mostHeld, onMemory } }) => {
  worker.onmessage = null; // from now on it is the bot's
  // Python's own memory has a limit of its own. This one also counts what JavaScript holds.
  const most = Deno.memoryUsage().rss + mostHeld;
  setInterval(() => {
    if (Deno.memoryUsage().rss < most) return;
    write(onMemory);
    Deno.exit(1);
  }, WATCH_MS);
  setInterval(() => write(`${marker}\n`), PULSE_MS); // which throws if nobody is listening
};
