// Keeps the second tap of a double tap off whatever the first one brought up.
// A shield (see base.css) covers only the place that was tapped, so quick taps elsewhere count.

const SECOND_TAP_MS = 500;
const FINGER_PX = 48;
const STORED = "arbitro:tap";
const FOR_ARRIVING_JS = "arbitro:shield";

let tap = null;
let isTapShielded = false;
let lowering;

/** Call it when the screen changes. If no tap changed it, a finger may be on its way anywhere. */
export function shieldNewScreen() {
  raise(isFresh(tap) ? around(tap) : [0, 0, innerWidth, innerHeight]);
}

/** Call it when the button just tapped, or else `other`, has come to mean something new. */
export function shieldButton(other = null) {
  if (isTapShielded) return;
  const box = isFresh(tap) ? tap.button : other?.getBoundingClientRect();
  if (box) raise([box.left, box.top, box.right, box.bottom]);
}

const isFresh = (last) => Boolean(last) && Math.abs(Date.now() - last.at) < SECOND_TAP_MS;

function around({ x, y, button: { left, top, right, bottom } }) {
  return [
    Math.min(left, x - FINGER_PX),
    Math.min(top, y - FINGER_PX),
    Math.max(right, x + FINGER_PX),
    Math.max(bottom, y + FINGER_PX),
  ];
}

function insetOf([left, top, right, bottom]) {
  const edges = [top, `100% - ${right}`, `100% - ${bottom}`, left];
  return edges.map((edge) => `calc(${edge}px)`).join(" ");
}

function raise(box) {
  const { classList, style } = document.documentElement;
  style.setProperty("--shield", insetOf(box));
  classList.add("shielded");
  isTapShielded = true;
  clearTimeout(lowering);
  lowering = setTimeout(() => {
    classList.remove("shielded");
    isTapShielded = false;
  }, SECOND_TAP_MS);
}

function noteTap({ target, clientX: x, clientY: y }) {
  const button = target.closest("a, button")?.getBoundingClientRect().toJSON();
  if (!button) return;
  tap = { x, y, button, at: Date.now() };
  isTapShielded = false; // A shield that is still up is for the tap before.
}

// The next screen may be another page, which the last tap is handed on to.
function withSession(use) {
  try {
    use(sessionStorage);
  } catch {
    // Storage is blocked, so the next page starts unshielded.
  }
}

addEventListener("click", noteTap, { capture: true });
addEventListener("pagehide", () => {
  withSession((kept) => kept.setItem(STORED, JSON.stringify(tap)));
  if (!isFresh(tap)) return;
  const shield = { inset: insetOf(around(tap)), until: tap.at + SECOND_TAP_MS };
  withSession((kept) => kept.setItem(FOR_ARRIVING_JS, JSON.stringify(shield)));
});
withSession((kept) => (tap = JSON.parse(kept.getItem(STORED))));
if (isFresh(tap)) shieldNewScreen();
