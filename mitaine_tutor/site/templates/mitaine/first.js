// Inlined, so that the first paint is in the visitor's language. It is written in ES5, so that it
// also runs in a browser that is too old for the rest, and can say so.
(function () {
  var root = document.documentElement;
  // Each is the newest thing that the site needs of some browser, by MDN's compatibility data.
  var modern =
    window.CSS &&
    CSS.supports("width", "1cqi") &&
    CSS.supports("selector(:has(a))") &&
    "timeout" in AbortSignal;
  if (!modern) root.setAttribute("data-trouble", "too-old");
  else if (location.protocol === "file:") root.dataset.trouble = "as-file";
  addEventListener(
    "error",
    function (event) {
      if (root.getAttribute("data-trouble") || !(event.target instanceof HTMLScriptElement)) return;
      root.dataset.trouble = "unloaded";
      fetch(event.target.src).then(function (answer) {
        var script = /(java|ecma)script/i.test(answer.headers.get("Content-Type") || "");
        if (answer.ok && !script) root.dataset.trouble = "mistyped";
      }, console.warn);
    },
    true
  );
  // A Jupyter server's Voilà calls this while a slow kernel starts.
  /** @type {any} */ (window).voila_heartbeat = function () {};

  var spoken = (root.getAttribute("data-languages") || "").split(" ");
  var wishes = [(/[?&]lang=(\w*)/.exec(location.search) || [])[1]];
  var cover = "mitaine-cover " + location.pathname;
  addEventListener("pagehide", function () {
    var last = { version: 1, lang: root.lang, theme: root.dataset.theme };
    try {
      localStorage.setItem(cover, JSON.stringify(last));
    } catch (_blocked) {
      // The next cover will follow the browser's language.
    }
  });
  try {
    var look = JSON.parse(localStorage.getItem(cover) || "{}");
    wishes.push(look.lang);
    if (look.theme) root.dataset.theme = look.theme;
  } catch (_blocked) {
    // Storage may be blocked.
  }
  var known = wishes
    .concat(root.getAttribute("data-default") || "", navigator.languages)
    .map(function (wish) {
      return String(wish).slice(0, 2).toLowerCase();
    })
    .filter(function (wish) {
      return spoken.indexOf(wish) >= 0;
    });
  if (known[0]) root.lang = known[0];
})();
