// Where Arbitro's pages are, and the token that shows a request to come from one of them.

/** "/" on a server. The pocket edition lives under some longer path. */
export const root = new URL("../../", import.meta.url).pathname;

export const address = (path) => root + path.slice(1);

/** The cookie, which is never older than the page. A page made in the browser can set none. */
export function csrfToken() {
  const cookie = document.cookie.match(/(?:^|; )csrftoken=(\w+)/);
  if (cookie && root === "/") return cookie[1];
  return JSON.parse(document.body.getAttribute("hx-headers"))["X-CSRFToken"];
}
