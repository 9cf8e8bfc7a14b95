// Says so when the main script has not run: it was cut off, or the browser cannot parse it.
// This has to work in that browser, so it is ES5.

document.addEventListener("DOMContentLoaded", function () {
  if (document.getElementById("main-script")) return;
  document.documentElement.setAttribute("data-state", "failed");
  // The assets' tags follow the script, so a page that has one was not cut off before it.
  var text = document.querySelector("script[data-asset]")
    ? "The game could not start. This browser may be too old: update it, or use another."
    : "This page is incomplete. Load it again.";
  var message = document.getElementById("boot-message");
  var retry = document.getElementById("retry");
  (message || document.body).textContent = text;
  if (!retry) return;
  retry.removeAttribute("hidden");
  var reload = location.reload.bind(location);
  retry.onclick = function () {
    // A reload alone would be answered with the service worker's copy, which may be the bad one.
    if (!window.fetch || !document.getElementById("single-file")) reload();
    else fetch(location.href, { cache: "reload" }).then(reload, reload);
  };
});
