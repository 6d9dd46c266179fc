// "Share": the scorecard of this game, or of the whole sitting, in each of its forms.

import { address } from "../../origin.js";
import { config } from "../config.js";
import { table } from "../table.js";
import { openSheet } from "../ui/dialog.js";
import { button, h, icon } from "../ui/dom.js";

export function shareButton() {
  const open = () => openSheet(gettext("Share"), forms, { onlyShows: true });
  return button(".button", open, icon("download"), gettext("Share"));
}

function forms() {
  const { id } = config;
  const hasSitting = table.state.sitting?.games.length > 1;
  const forSitting = { pdf: "PDF", xlsx: "Excel", txt: gettext("Text") };
  const forGame = { ...forSitting, csv: "CSV", json: "JSON" };
  return [
    files(gettext("This game"), `/api/v1/games/${id}/scorecard`, forGame, `/share/games/${id}`),
    hasSitting &&
      files(
        gettext("The whole sitting"),
        `/games/${id}/sitting`,
        forSitting,
        `/share/games/${id}/sitting`,
      ),
  ];
}

function files(legend, path, formats, sharePage) {
  const link = ([format, label]) =>
    h("a.button", { href: address(`${path}.${format}`), download: true }, label);
  return h(
    "fieldset",
    h("legend", legend),
    h(
      ".stack.tight",
      h("a.button.primary", { href: address(sharePage) }, gettext("For a chat or a website")),
      h(".downloads", Object.entries(formats).map(link)),
    ),
  );
}
