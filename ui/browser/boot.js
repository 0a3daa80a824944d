// Runs first, in syntax that any browser can read: it turns away a browser that is too old, and starts Streamlit.

(function () {
  var scripts = document.querySelector("meta[name=streamlit-scripts]").content;

  function supply(owner, name, method) {
    if (!owner[name]) Object.defineProperty(owner, name, { value: method, writable: true, configurable: true });
  }

  function showNotice() {
    document.body.textContent = "";
    TOO_OLD.forEach(function (words) {
      var paragraph = document.body.appendChild(document.createElement("p"));
      paragraph.style.cssText = "font:18px/1.5 sans-serif;margin:2em auto;padding:0 1em;max-width:30em";
      paragraph.textContent = words;
    });
  }

  function addScript(address) {
    var script = document.createElement("script");
    script.type = "module";
    script.src = address;
    return document.head.appendChild(script);
  }

  // Streamlit needs regular expressions with the v flag (iOS 17, Chrome 112), which cannot be supplied.
  var hasStyles =
    window.CSS && CSS.supports("color", "color-mix(in srgb, red, red)") && CSS.supports("selector(:has(a))");
  if (!hasStyles || (scripts && !("unicodeSets" in RegExp.prototype))) return showNotice();

  // It also needs two later functions, which can.
  supply(Object.getPrototypeOf(Object.getPrototypeOf([].keys())), "toArray", function () {
    return Array.from(this);
  });
  supply(Promise, "withResolvers", function () {
    var parts = {};
    parts.promise = new this(function (resolve, reject) {
      parts.resolve = resolve;
      parts.reject = reject;
    });
    return parts;
  });
  // Streamlit's "Connection error" would cover the lesson, in English. The stage says so itself.
  window.__streamlit = window.__streamlit || { HOST_CONFIG: { blockErrorDialogs: true } };
  window.startStreamlit = function () {
    if (scripts) addScript(scripts.split(" ")[0]);
    scripts = "";
  };

  // If the stage's script is blocked, Streamlit brings it. And the page around a frame waits to hear from Streamlit.
  addScript(document.querySelector("link[rel=modulepreload]").href).onerror = window.startStreamlit;
  if (parent !== window) window.startStreamlit();
})();
