// Narrows the list of players as a name is typed, whatever its case, accents or apostrophes.

// As games.store.people.text does: Unicode does not count these strokes as accents.
const PLAIN = { đ: "d", ł: "l", ø: "o", ı: "i", ß: "ss" };

function words(text) {
  const plain = text.toLowerCase().replace(/[đłøıß]/g, (letter) => PLAIN[letter]);
  const bare = plain.normalize("NFD").replace(/\p{M}/gu, "");
  return bare.replaceAll("dj", "d").match(/[\p{L}\p{N}]+/gu) ?? [];
}

function narrow() {
  const search = document.getElementById("search");
  if (!search) return;
  const typed = words(search.value);
  const rows = [...document.querySelectorAll("[data-search]")];
  for (const row of rows) row.hidden = !typed.every((word) => row.dataset.search.includes(word));
  const isNobody = rows.every((row) => row.hidden);
  document.getElementById("players").hidden = isNobody;
  document.getElementById("nobody").hidden = !isNobody;
}

narrow();
document.addEventListener("input", narrow);
document.addEventListener("live:drawn", narrow);
