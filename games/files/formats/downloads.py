"""A file as the answer to a request."""

import json

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from games.store.people.text import words

CONTENT_TYPES = {
    "pdf": "application/pdf",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-16",
    "txt": "text/plain; charset=utf-8",
    "json": "application/json",
    "html": "text/html; charset=utf-8",
}
_SHOWN_BY_BROWSERS = ("pdf", "txt")
_LONGEST_NAME = 80


def download(content: bytes, title: str, extension: str) -> HttpResponse:
    """The file is named after its title, in letters that every system can store."""
    name = slugify(" ".join(words(title)))[:_LONGEST_NAME].strip("-") or "arbitro"
    disposition = content_disposition_header(
        as_attachment=extension not in _SHOWN_BY_BROWSERS, filename=f"{name}.{extension}"
    )
    headers = {"Content-Disposition": disposition, "Cache-Control": "private, no-store"}
    return HttpResponse(content, content_type=CONTENT_TYPES[extension], headers=headers)


def json_file(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, indent=1).encode() + b"\n"
