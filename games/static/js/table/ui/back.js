// Lets the phone's Back close a dialog, by keeping a spare step in the browser's history.
// The step outlasts its dialog: taking it away is not immediate, and the next dialog may be.

let spareAt = history.state?.isSpare ? location.href : null;

export function holdBack() {
  if (!history.state?.isSpare) history.pushState({ isSpare: true }, "");
  spareAt = location.href;
}

/** `close` says whether there was anything to close. If not, Back leaves the page as usual. */
export function onBack(close) {
  addEventListener("popstate", ({ state }) => {
    const isBack = spareAt === location.href && !state?.isSpare;
    spareAt = state?.isSpare ? location.href : null;
    if (isBack && !close()) history.back();
  });
}
