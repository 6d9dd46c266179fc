// Follows a long search. The server searches only while this request is open.

const RETRY_MS = 3000;

const panel = document.getElementById("search");
let request, retry;

function show({ state, spent, html }) {
  panel.dataset.state = state;
  panel.hidden = state === "finished";
  for (const part of panel.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").includes(state);
  }
  if (spent !== undefined) panel.querySelector("progress").value = spent;
  if (html) document.getElementById("answer").innerHTML = html;
  if (state === "waiting") retry = setTimeout(search, RETRY_MS);
}

async function* linesOf(response) {
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + decoder.decode(read.value, { stream: true })).split("\n");
    rest = lines.pop();
    yield* lines;
  }
}

async function search() {
  const { signal } = (request = new AbortController());
  let last = null;
  try {
    const options = { signal, cache: "no-store", headers: { "X-Search": "1" } };
    for await (const line of linesOf(await fetch(location.href, options))) {
      show((last = JSON.parse(line)));
    }
  } catch {
    // Cancelled, cut off, or answered with a page: each is told below or by `cancel`.
  }
  if (!signal.aborted && (!last || last.state === "searching")) show({ state: "lost" });
}

function cancel() {
  clearTimeout(retry);
  request.abort();
  if (["searching", "waiting"].includes(panel.dataset.state)) show({ state: "cancelled" });
}

document.getElementById("cancel").addEventListener("click", cancel);
document.getElementById("again").addEventListener("click", () => {
  show({ state: "searching", spent: 0 });
  search();
});
addEventListener("pagehide", cancel);
search();
