// The new game's form: shows the seats in use, and names them as the names are typed.

import { labelOf } from "./label.js";

const form = document.querySelector(".new-game");
const names = [...form.querySelectorAll("[name^=name_]")];
const seatsInUse = () => names.slice(0, Number(form.elements.seats.value));
let dealerChosen = form.elements.dealer.value !== "";

function update() {
  const inUse = seatsInUse();
  form.dataset.seats = inUse.length;
  form.dataset.sides = form.querySelector("[name=preset]:checked")?.dataset.sides;
  form.dataset.firstLead = form.elements.first_lead.value;
  names.forEach((input, seat) => {
    for (const choice of [form.elements.dealer[seat], form.elements.together[seat]]) {
      choice.nextSibling.data = input.value.trim() || labelOf(input).textContent;
    }
  });
  if (!dealerChosen || form.elements.dealer.value >= inUse.length) {
    form.elements.dealer.value = inUse.length - 1;
  }
  for (const chip of form.querySelectorAll("[data-known]")) {
    chip.disabled = inUse.some((input) => input.value === chip.dataset.known);
  }
}

form.addEventListener("input", ({ target }) => {
  dealerChosen ||= target.name === "dealer";
  update();
});

// Not on the form: a preset's house rules are filled in when its change reaches the document.
addEventListener("change", update);

form.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-known]")?.dataset.known;
  const free = seatsInUse().find((input) => !input.value.trim());
  if (!name || !free) return;
  free.value = name;
  update();
});

// On a phone's keyboard, "enter" should lead to the next name, not start the game.
form.addEventListener("keydown", (event) => {
  const next = seatsInUse()[names.indexOf(event.target) + 1];
  if (event.key !== "Enter" || !names.includes(event.target)) return;
  event.preventDefault();
  if (next) next.focus();
  else event.target.blur();
});

update();
