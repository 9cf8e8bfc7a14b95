// Chooses the language in which the page starts, as the engine will. Then says so if the main script
// has not run: it was cut off, or the browser cannot parse it. This has to work in that browser, so
// it is ES5.

var wordsTag = document.getElementById("words");
var words = JSON.parse(wordsTag ? String(wordsTag.textContent) : "{}");

/** @param {string | null} setting @param {string | null} overruled */
function chooseLanguage(setting, overruled) {
  var linked = (/.*[?#&]lang=([\w-]+)/.exec(location.href) || [])[1];
  var isOverruled = (overruled || "").split(" ").indexOf(["lang", linked].join("=")) >= 0;
  [isOverruled ? null : linked, setting].concat(navigator.languages || []).some(function (tag) {
    var whole = (tag || "").toLowerCase().replace("_", "-");
    var code = whole in words ? whole : whole.split("-")[0];
    if (code in words) document.documentElement.lang = code;
    return code in words;
  });
}

/** @param {string} setting */
function stored(setting) {
  return localStorage.getItem(["poker-squares:setting", setting].join("/"));
}

function heedSetting() {
  try {
    chooseLanguage(stored("lang"), stored("overruled"));
  } catch (_blocked) {
    // The browser's language will do.
  }
}

chooseLanguage(null, null);
// See `whenConnected` in ui/storage.js.
if (location.protocol === "file:") requestAnimationFrame(heedSetting);
else heedSetting();

/** @param {string} message */
function _(message) {
  var own = words[document.documentElement.lang] || {};
  return own[message] || message;
}

document.addEventListener("DOMContentLoaded", function () {
  if (document.getElementById("main-script")) return;
  document.documentElement.setAttribute("data-state", "failed");
  // The assets' tags follow the script, so a page that has one was not cut off before it.
  var text = document.querySelector("script[data-asset]")
    ? _("The game could not start. This browser may be too old: update it, or use another.")
    : _("This page is incomplete. Load it again.");
  var message = document.getElementById("boot-message");
  var retry = document.getElementById("retry");
  (message || document.body).textContent = text;
  if (!retry) return;
  retry.textContent = _("Retry");
  retry.removeAttribute("hidden");
  var reload = location.reload.bind(location);
  retry.onclick = function () {
    // A reload alone would be answered with the service worker's copy, which may be the bad one.
    if (!window.fetch || !document.getElementById("single-file")) reload();
    else fetch(location.href, { cache: "reload" }).then(reload, reload);
  };
});
