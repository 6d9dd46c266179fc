// Puts the card's secret, which is in the link's fragment, into the form that joins the match.

function readCard() {
  const secret = new URLSearchParams(location.hash.slice(1)).get("card");
  document.getElementById("join").elements.card.value = secret ?? "";
}

readCard();
addEventListener("hashchange", readCard);
