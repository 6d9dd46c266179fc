"""Everything that one reader can fetch, as text."""

import zipfile
from io import BytesIO

from config.feeds import FEEDS
from games.server.live.snapshots import Viewer, draw
from tests.security.routes import feeds, routes


def text_of(response):
    if response.content.startswith(b"PK"):
        with zipfile.ZipFile(BytesIO(response.content)) as archive:
            body = b"".join(map(archive.read, archive.namelist())).decode()
    elif response["Content-Type"] == "image/jpeg":
        body = response.content.hex()
    else:
        body = response.content.decode("utf-16" if "csv" in response["Content-Type"] else "utf-8")
    return f"{response.get('Content-Disposition')} {response.get('Location')} {body}"


def seen_by(club, role):
    """All that a role is sent, refusals included, by address."""
    phone = club.phone(role)
    seen = {route.path: text_of(phone.get(route.path)) for route in routes(club) if route.get}
    for name, (topic, _welcome) in feeds(club).items():
        feed, _, part = name.partition("/")
        viewer = Viewer(club.secrets[role], "en", part)
        seen[f"/live/{name}"] = draw(FEEDS[feed], topic, [viewer]).get(viewer, b"").decode()
    return seen


def holding(seen, *texts):
    return [path for path, shown in seen.items() if any(text in shown for text in texts)]
