// What the shell itself has to say, one screen at a time.

export const byId = (id) => document.getElementById(id);
let shown, beforeProgress;

export function show(id) {
  shown = id;
  for (const screen of document.querySelectorAll("#words > section"))
    screen.hidden = screen.id !== id;
  document.querySelector("iframe").inert = Boolean(id);
}

export function showProgress(share) {
  if (shown !== "downloading") beforeProgress = shown;
  byId("downloading").querySelector("progress").value = share;
  show("downloading");
}

export function endProgress() {
  if (shown === "downloading") show(beforeProgress);
}
