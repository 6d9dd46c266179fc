// Exchanges the key in a link's fragment for this phone's own cookie, then reopens the page.

function exchangeKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;

  // A link that works once waits for its button, and stays whole for "Open in Safari".
  const asking = document.getElementById("accept-link");
  if (asking) {
    asking.elements.key.value = key;
    asking.querySelector("button").disabled = false;
    return;
  }

  // The key must not stay in the history, or in an address that someone copies.
  const page = location.pathname + location.search;
  history.replaceState(null, "", page);

  const form = document.getElementById("link-exchange");
  form.elements.key.value = key;
  form.elements.next.value = page;
  form.submit();
}

exchangeKey();
// A link to the page that is already open changes only the fragment.
addEventListener("hashchange", exchangeKey);
