// Hands over a file. A browser's own download would ask the host for it, and not the service worker.

import { byId, show } from "./screens.js";

export const isAFile = ({ pathname }) => /\.(pdf|xlsx|csv|txt|json|zip)$/.test(pathname);

export async function fetchFile({ href }) {
  show("making");
  const response = await fetch(href).catch(() => null);
  if (response && !response.ok) return refuse(await response.text());
  const name = response?.headers.get("Content-Disposition")?.match(/filename="(.+?)"/)?.[1];
  show(null);
  if (!name) return document.querySelector("iframe").contentWindow.location.assign(href);
  const content = await response.blob();
  offer(new File([content], name, { type: content.type.split(";")[0] }));
}

/** Over the page that asked, so that the same link is there to try again. */
function refuse(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const part of ["h1", ".lead"])
    byId("refused").querySelector(part).textContent = page.querySelector(part)?.textContent;
  byId("refused").querySelector("button").onclick = () => show(null);
  show("refused");
}

/** The share sheet opens only straight after a tap, so it needs a button of its own. */
function offer(file) {
  const save = byId("save");
  URL.revokeObjectURL(save.href);
  Object.assign(save, { href: URL.createObjectURL(file), download: file.name });
  if (!navigator.canShare?.({ files: [file] })) return save.click();
  byId("file").querySelector("p").textContent = file.name;
  byId("share").onclick = () =>
    navigator.share({ files: [file] }).then(
      () => show(null),
      () => {},
    );
  save.onclick = byId("close").onclick = () => show(null);
  show("file");
}
