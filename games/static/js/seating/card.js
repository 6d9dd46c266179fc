// Puts the card's secret, which is in the link's fragment, into the form that joins the match.

const form = document.getElementById("join");

function readCard() {
  form.elements.card.value = new URLSearchParams(location.hash.slice(1)).get("card") ?? "";
  // With no action, the fragment would follow the redirect into the next page's address.
  form.action = location.pathname;
}

readCard();
addEventListener("hashchange", readCard);
if ("tapped" in form.dataset) form.submit();
