// Keeps the second tap of a double tap off whatever the first one brought up.
// A shield (see base.css) covers only the place that was tapped, so quick taps elsewhere count.

const SECOND_TAP_MS = 500;
const FINGER_PX = 48;
const STORED = "arbitro:tap";

let tap = null;
let lowering;

/** Call it when the screen changes. If no tap changed it, a finger may be on its way anywhere. */
export function shieldNewScreen() {
  raise(isFresh(tap) ? around(tap) : [0, 0, innerWidth, innerHeight]);
}

/** Call it when the button just tapped, or else `other`, has come to mean something new. */
export function shieldButton(other = null) {
  if (document.documentElement.classList.contains("shielded")) return;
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

function raise([left, top, right, bottom]) {
  const { classList, style } = document.documentElement;
  const edges = [top, `100% - ${right}`, `100% - ${bottom}`, left];
  style.setProperty("--shield", edges.map((edge) => `calc(${edge}px)`).join(" "));
  classList.add("shielded");
  clearTimeout(lowering);
  lowering = setTimeout(() => classList.remove("shielded"), SECOND_TAP_MS);
}

function noteTap({ target, clientX: x, clientY: y }) {
  const button = target.closest("a, button")?.getBoundingClientRect().toJSON();
  if (button) tap = { x, y, button, at: Date.now() };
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
});
withSession((kept) => (tap = JSON.parse(kept.getItem(STORED))));
if (isFresh(tap)) shieldNewScreen();
