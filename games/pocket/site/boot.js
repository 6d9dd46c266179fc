// Chooses the shell's language, and tells a browser that is too old. So it is in old JavaScript.

(function () {
  var languages = [].concat(navigator.languages || [], "en");
  var isAble = false;
  try {
    languages.unshift(localStorage.getItem("arbitro:language") || "");
    // Pyodide needs Safari 16.4, Chrome 112 or Firefox 112. These came at about the same time.
    isAble = navigator.serviceWorker && navigator.locks && window.DecompressionStream;
    isAble = isAble && window.WebAssembly.Tag && [].toSorted && window.indexedDB;
  } catch (error) {
    // Storage is blocked.
  }
  var words = languages
    .map(function (language) {
      return document.getElementById("in-" + language.slice(0, 2));
    })
    .filter(Boolean)[0];
  document.documentElement.lang = words.lang;
  document.getElementById("words").innerHTML = words.innerHTML;

  if (window.top !== window) return; // no other site may frame it
  if (!window.isSecureContext) document.getElementById("insecure").hidden = false;
  else if (!isAble) document.getElementById("old").hidden = false;
  else {
    var shell = document.createElement("script");
    shell.type = "module";
    shell.src = "shell.js";
    document.body.appendChild(shell);
  }
})();
