// Hands over a file. A browser's own download would ask the host for it, and not the service worker.

import { byId, show } from "./screens.js";

export const isAFile = ({ pathname }) => /\.(pdf|xlsx|csv|txt|json|zip)$/.test(pathname);

export async function fetchFile({ href }) {
  show("making");
  const response = await fetch(href).catch(() => null);
  if (response && !response.ok) return refuse(await reasonOf(response));
  const name = response?.headers.get("Content-Disposition")?.match(/filename="(.+?)"/)?.[1];
  show(null);
  if (!name) return document.querySelector("iframe").contentWindow.location.assign(href);
  const content = await response.blob();
  offer(new File([content], name, { type: content.type.split(";")[0] }));
}

async function reasonOf(response) {
  if (response.headers.get("Content-Type")?.includes("json")) return (await response.json()).detail;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return page.querySelector(".lead")?.textContent;
}

/** Over the page that asked, so that the same link is there to try again. */
function refuse(reason) {
  byId("refused").querySelector("p").textContent = reason;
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
