// Counts the round's clock down. It follows the server's time: a phone's may be minutes off.

const serverTime = Date.parse(document.querySelector("meta[name=server-time]").content);
const [navigation] = performance.getEntriesByType("navigation");
const sinceAnswer = performance.now() - (navigation?.responseStart ?? 0);
const skew = serverTime + sinceAnswer - Date.now();

function show(clock) {
  const seconds = Math.ceil((Date.parse(clock.dateTime) - Date.now() - skew) / 1000);
  const left = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const text = seconds > 0 ? left : clock.dataset.countdown;
  if (clock.textContent !== text) clock.textContent = text;
  clock.parentElement.classList.toggle("run-out", seconds <= 0);
}

function tick() {
  document.querySelectorAll("time[data-countdown]").forEach(show);
}

tick();
setInterval(tick, 250);
document.addEventListener("live:drawn", tick);
