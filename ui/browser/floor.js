// Runs before Streamlit's own code, in syntax that any browser can read. That code needs regular expressions
// with the v flag (iOS 17, Chrome 112), which cannot be supplied, and two later functions, which can.

(function () {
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

  if (!("unicodeSets" in RegExp.prototype && CSS.supports("selector(:has(a))"))) {
    return document.addEventListener("DOMContentLoaded", showNotice);
  }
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
})();
