// A new page can be tapped before its modules arrive. Until taps.js can take over, this shields
// the place tapped on the page before. It is no module, so it runs before anything is drawn.

try {
  const { inset, until } = JSON.parse(sessionStorage.getItem("arbitro:shield"));
  if (Date.now() < until) {
    const shield = document.createElement("div");
    shield.style.cssText = `position: fixed; inset: ${inset}; z-index: 100; touch-action: manipulation`;
    document.documentElement.append(shield);
    setTimeout(() => shield.remove(), until - Date.now());
  }
  sessionStorage.removeItem("arbitro:shield");
} catch {
  // No tap led here, or storage is blocked.
}
