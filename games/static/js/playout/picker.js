// Gives each tapped card to the chosen player. The form's hidden fields are the only state.

const form = document.getElementById("position");
const holders = [...form.querySelectorAll("[data-holder]")];
const players = holders.filter((holder) => holder.dataset.holder !== "trick");
const cards = [...form.querySelectorAll(".pack button")];
const recordedEach = Number(form.querySelector(".picker").dataset.each);

const field = (holder) => form.elements[holder.dataset.holder];
const heldBy = (holder) => field(holder).value.match(/../g) ?? [];
const holderOf = (code) => holders.find((holder) => heldBy(holder).includes(code));

let chosen = players[0];

function tap(code) {
  const owner = holderOf(code);
  if (owner) field(owner).value = heldBy(owner).filter((each) => each !== code).join("");
  if (owner === chosen) return;
  field(chosen).value += code;
  // The first player's cards tell how many the others hold.
  const each = chosen === players[0] ? recordedEach : heldBy(players[0]).length;
  if (players.includes(chosen) && heldBy(chosen).length === each) {
    chosen = players.find((player) => heldBy(player).length < each) ?? chosen;
  }
}

function draw() {
  for (const holder of holders) {
    holder.setAttribute("aria-pressed", holder === chosen);
    holder.querySelector("b").textContent = `×${heldBy(holder).length}`;
  }
  for (const card of cards) {
    const owner = holderOf(card.value);
    card.setAttribute("aria-pressed", Boolean(owner));
    card.title = owner?.querySelector(".who").textContent ?? "";
    card.querySelector(".mark").textContent = owner?.dataset.mark ?? "";
    // A card that the record has taken in meanwhile must still come out of a hand.
    if (owner) card.disabled = false;
  }
}

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (holders.includes(button)) chosen = button;
  if (cards.includes(button)) tap(button.value);
  draw();
});

// So that Back finds the cards as they were left.
form.addEventListener("submit", () => {
  history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}&edit=cards`);
});

draw();
