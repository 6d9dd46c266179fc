// A list holds spare rows, which its button shows one at a time.

export function offerSpareRows(list) {
  const button = list.querySelector("[data-add-row]");
  const spare = [...list.querySelectorAll("[data-spare]")];
  for (const row of spare) row.hidden = true;
  button.hidden = spare.length === 0;
  button.addEventListener("click", () => {
    const row = spare.shift();
    row.hidden = false;
    button.hidden = spare.length === 0;
    row.querySelector("select").focus();
  });
}
