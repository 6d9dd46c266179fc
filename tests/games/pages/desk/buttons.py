"""Each button of a page that writes, with what a browser would send for it."""

import json
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import urljoin


class Button(NamedTuple):
    address: str
    fields: dict


class _Reader(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.path, self.found = path, []
        self.form, self.fields, self.select = {}, {}, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if "disabled" in attrs and tag != "select":
            return
        if tag == "form":
            self.form, self.fields = attrs, {}
        elif tag == "select":
            self.select = None if "disabled" in attrs else attrs["name"]
        elif tag == "option" and self.select:
            if "selected" in attrs or self.select not in self.fields:
                self.fields[self.select] = attrs["value"]
        elif tag == "input" and "name" in attrs:
            if attrs.get("type") not in ("radio", "checkbox"):
                self.fields[attrs["name"]] = attrs.get("value", "")
            elif "checked" in attrs:
                self.fields[attrs["name"]] = attrs.get("value", "on")
        elif tag == "button":
            self._note(attrs)

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = {}

    def _note(self, button):
        if "hx-post" in button:
            self.found.append((button["hx-post"], json.loads(button["hx-vals"]), {}))
        elif self.form.get("method") == "post" and button.get("type") != "button":
            own = {button["name"]: button["value"]} if "name" in button else {}
            self.found.append((urljoin(self.path, self.form.get("action", "")), self.fields, own))


def buttons(response):
    reader = _Reader(response.request["PATH_INFO"])
    reader.feed(response.text.partition("<main")[2].partition("</main>")[0])
    return [Button(address, fields | own) for address, fields, own in reader.found]


def button(response, **having):
    """The first whose fields have these values."""
    return next(one for one in buttons(response) if one.fields.items() >= having.items())


def press(desk, do, page="desk", *args, **typed):
    """A button of the page as it is now."""
    address, fields = button(desk.get(page, *args), do=do)
    return desk.phone.post(address, fields | typed, follow=True)
