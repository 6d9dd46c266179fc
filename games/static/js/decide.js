// Back can restore this page as it was left, ready to rule again. The server knows better.

addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.replace(location.href);
});
