// Runs before the page's own scripts, and notes by the page's clock when things happen.

const probe = { ready: 0, latencies: [] };
Object.assign(window, { probe });

let pressed = 0;
addEventListener(
  "keydown",
  (event) => {
    pressed = event.timeStamp;
  },
  true,
);

/** @param {number} since */
function timeUntilDrawn(since) {
  // A message posted in a frame's callback arrives once that frame has been laid out and painted.
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      probe.latencies.push(performance.now() - since);
      port1.close();
    };
    port2.postMessage(null);
  });
}

new MutationObserver((changes) => {
  if (!probe.ready && document.documentElement.dataset.state === "ready") {
    probe.ready = performance.now();
    console.info("ready");
  }
  if (pressed && changes.some(({ target }) => target.matches("[data-cell][data-card]"))) {
    timeUntilDrawn(pressed);
    pressed = 0;
  }
}).observe(document, { subtree: true, attributeFilter: ["data-state", "data-card"] });
