// Turns the hall screen's slides by itself. The arrow keys turn them by hand.

const SLIDE_MS = 10_000;

const pause = document.getElementById("pause");
const slides = () => [...document.querySelectorAll(".slide")];
let current = slides()[0].id;
let timer;

function show(slide) {
  current = slide.id;
  for (const other of slides()) other.hidden = other !== slide;
  fitWords(slide);
}

const SMALLEST = 0.25;
const STEP = 0.94;

/** Tall letters stand a little outside their line, so only a good part of a line counts. */
function isCut(text) {
  const hidden = text.scrollHeight - text.clientHeight;
  const size = parseFloat(getComputedStyle(text).fontSize);
  return text.scrollWidth > text.clientWidth || hidden > size / 2;
}

/** Names that are larger than their place are made smaller, rather than broken or cut off. */
function fitWords(slide) {
  for (const text of [document.querySelector("#slides h1"), ...slide.querySelectorAll(".name")]) {
    text.style.fontSize = "";
    const size = parseFloat(getComputedStyle(text).fontSize);
    for (let scale = STEP; scale > SMALLEST && isCut(text); scale *= STEP) {
      text.style.fontSize = `${scale * size}px`;
    }
  }
}

function turn(step) {
  const all = slides();
  const index = all.findIndex(({ id }) => id === current);
  show(all[(index + step + all.length) % all.length]);
  wind();
}

function wind() {
  clearTimeout(timer);
  if (pause.getAttribute("aria-pressed") === "false") timer = setTimeout(turn, SLIDE_MS, 1);
}

// A new result keeps the slide and its time, or a busy hall would never see the last one.
document.addEventListener("live:drawn", () => {
  const kept = document.getElementById(current);
  show(kept ?? slides()[0]);
  if (!kept) wind();
});

document.addEventListener("keydown", ({ key }) => {
  const step = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[key];
  if (step) turn(step);
});

pause.addEventListener("click", () => {
  pause.setAttribute("aria-pressed", pause.getAttribute("aria-pressed") === "false");
  wind();
});

document.getElementById("full-screen").addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen?.();
  else document.documentElement.requestFullscreen?.();
});

// Only a secure page may keep the display awake. The laptop is sent to localhost, which is one.
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", stayAwake);
addEventListener("resize", () => show(document.getElementById(current)));
stayAwake();
turn(0);
