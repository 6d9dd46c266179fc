// A verdict is shown only beside the numbers that it was given on.

const verdict = document.getElementById("verdict");
const form = document.querySelector(".paper-claim");

function isChanged(input) {
  return input.value !== input.defaultValue || input.checked !== input.defaultChecked;
}

function update() {
  // Its space is kept, so that the stepper does not move from under the thumb.
  verdict.classList.toggle("outdated", [...form.querySelectorAll("input")].some(isChanged));
}

form.addEventListener("input", update);
addEventListener("pageshow", update);
