"""The page that erases a member, as the organiser uses it."""

import html
import re

from django.urls import reverse

from tests.games.pages.club.phones import organiser


class ErasePage:
    def __init__(self, member):
        self.phone, self.url = organiser(), reverse("club:erase", args=[member.pk])
        self.read(self.phone.get(self.url))

    def read(self, page):
        self.shown = re.search(r'name="shown" value="(\w+)"', page.text)[1]
        boxes = re.findall(
            r'name="also" value="(\w+)"( checked)?>(.*?)</label>', page.text, re.DOTALL
        )
        self.boxes = {_plain(label): token for token, _checked, label in boxes}
        self.checked = [_plain(label) for _token, checked, label in boxes if checked]

    def erase(self, *ticks):
        also = [token for label, token in self.boxes.items() if label.startswith(ticks)]
        assert len(also) == len(ticks), self.boxes
        return self.phone.post(self.url, {"shown": self.shown, "also": also}, follow=True)


def _plain(label):
    marked = re.sub("</?mark>", "*", label)
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", marked)).split())
