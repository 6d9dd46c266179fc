// Hands the pictures to the phone's share sheet, where the browser has one.

const files = [...document.querySelectorAll(".shared-picture")].map(({ src }, index) => {
  const bytes = Uint8Array.from(atob(src.split(",")[1]), (letter) => letter.charCodeAt(0));
  return new File([bytes], `arbitro-${index + 1}.png`, { type: "image/png" });
});

if (files.length && navigator.canShare?.({ files })) {
  const button = document.getElementById("share-pictures");
  button.hidden = false;
  button.addEventListener("click", () => navigator.share({ files }).catch(() => {}));
}
