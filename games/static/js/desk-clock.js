// Counts the round's clock down from the seconds that the server gave: a phone's own time may be wrong.

let drawnAt = performance.now();

function tick() {
  const clock = document.querySelector("[data-seconds-left]");
  if (!clock) return;
  const passed = Math.floor((performance.now() - drawnAt) / 1000);
  const left = Math.max(0, clock.dataset.secondsLeft - passed);
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}

document.addEventListener("live:drawn", () => {
  drawnAt = performance.now();
  tick();
});
setInterval(tick, 250);
tick();
