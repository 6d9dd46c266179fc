// What the shell itself has to say, one screen at a time.

export const byId = (id) => document.getElementById(id);

export function show(id) {
  for (const screen of document.querySelectorAll("#words > section"))
    screen.hidden = screen.id !== id;
  document.querySelector("iframe").inert = Boolean(id);
}

export function showProgress(share) {
  byId("downloading").querySelector("progress").value = share;
  show("downloading");
}
