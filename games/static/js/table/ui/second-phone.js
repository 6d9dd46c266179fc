// A code for another phone to scan, so that it can score this game too.

import { config } from "../config.js";
import { fetchJson } from "../sync/api.js";
import { needsConnection, openSheet } from "./dialog.js";
import { h } from "./dom.js";

export async function share() {
  const title = gettext("Score on another phone");
  const invitation = await fetchJson(config.urls.share, {});
  if (!invitation) return needsConnection(title);
  const code = () =>
    new DOMParser().parseFromString(invitation.qr, "text/html").querySelector("svg");
  const draw = () => [
    h("p", gettext("Scan this with the other phone's camera. Whoever has it can score this game.")),
    h(".qr", code()),
    h(
      "label.field",
      gettext("Or send this link"),
      h("input", {
        readonly: true,
        value: invitation.link,
        onclick: ({ target }) => target.select(),
      }),
    ),
  ];
  openSheet(title, draw, { onlyShows: true });
}
