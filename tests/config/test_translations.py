"""Every string in the source is translated, and no translation can break its sentence."""

import ast
import os
import re
import shutil
import subprocess
import sys

import polib
import pytest
from django.conf import settings

from config import catalogs
from tests.server import ROOT

CATALOGS = [
    f"{language}/LC_MESSAGES/{domain}.po"
    for language, _ in settings.LANGUAGES
    if language != "en"
    for domain in ("django", "djangojs")
]
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd%]|\{\w*\}|</?\w+")


def faults(catalog):
    forms = int(re.search(r"nplurals=(\d)", catalog.metadata["Plural-Forms"])[1])
    for entry in catalog:
        texts = list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]
        if entry.fuzzy:
            yield f"fuzzy: {entry.msgid}"
        elif not all(texts) or (entry.msgid_plural and len(texts) != forms):
            yield f"missing: {entry.msgid}"
        elif not all(keeps_placeholders(entry, texts, form) for form in range(len(texts))):
            yield f"placeholders: {entry.msgid}"


def keeps_placeholders(entry, texts, form):
    sources = [entry.msgid_plural or entry.msgid]
    # Only with two forms does the first mean "one": in Croatian it is also used for 21.
    if form == 0 and len(texts) == 2:
        sources.append(entry.msgid)
    found = set(PLACEHOLDER.findall(texts[form]))
    return any(found == set(PLACEHOLDER.findall(source)) for source in sources)


@pytest.mark.parametrize("name", CATALOGS)
def test_every_string_is_translated_with_its_placeholders(name):
    assert list(faults(polib.pofile(str(catalogs.LOCALE / name)))) == []


def test_the_catalogs_hold_every_string_in_the_source(tmp_path):
    if not shutil.which("xgettext"):
        pytest.skip("This test needs GNU gettext (on Debian: apt install gettext).")
    for folder in ("config", "games", "scoring", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    manage = shutil.copy(ROOT / "manage.py", tmp_path)

    environment = {**os.environ, "ARBITRO_DATA": str(tmp_path / "data")}
    subprocess.run([sys.executable, manage, "refresh_translations"], env=environment, check=True)

    for name in CATALOGS:
        in_source, in_catalog = (
            {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in polib.pofile(str(file))}
            for file in (tmp_path / "games" / "locale" / name, catalogs.LOCALE / name)
        )
        assert in_source == in_catalog, "Run: python manage.py refresh_translations"


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"msgstr": ""}, "missing"),
        ({"msgstr": "%(n)s štih", "flags": ["fuzzy"]}, "fuzzy"),
        ({"msgstr": "%(broj)s štih"}, "placeholders"),
        ({"msgid_plural": "%(n)s tricks", "msgstr_plural": {0: "%(n)s", 1: "%(n)s"}}, "missing"),
    ],
)
def test_the_check_finds_each_kind_of_fault(fields, fault):
    catalog = polib.POFile()
    catalog.metadata["Plural-Forms"] = "nplurals=3;"
    catalog.append(polib.POEntry(msgid="%(n)s trick", **fields))

    assert list(faults(catalog)) == [f"{fault}: %(n)s trick"]


def hidden_in_f_strings(source):
    """The lines of gettext calls inside f-strings, where xgettext does not look."""
    f_strings = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.JoinedStr))
    calls = (node for each in f_strings for node in ast.walk(each) if isinstance(node, ast.Call))
    return [call.lineno for call in calls if re.search(r"^_$|gettext", ast.unparse(call.func))]


def test_no_string_to_translate_hides_in_an_f_string():
    assert hidden_in_f_strings("""f"{sign} {_('ruling')}" """) == [1]
    files = [file for folder in ("config", "games") for file in (ROOT / folder).rglob("*.py")]
    hidden = {file: hidden_in_f_strings(file.read_text(encoding="utf-8")) for file in files}
    assert {file: lines for file, lines in hidden.items() if lines} == {}


def test_a_changed_catalog_is_compiled_again(tmp_path):
    source = tmp_path / "it" / "LC_MESSAGES" / "django.po"
    source.parent.mkdir(parents=True)
    source.write_text('msgid "trick"\nmsgstr "mano"\n')
    catalogs.compile_changed(tmp_path)
    os.utime(source.with_suffix(".mo"), (0, 0))

    source.write_text('msgid "trick"\nmsgstr "presa"\n')
    catalogs.compile_changed(tmp_path)

    assert polib.mofile(str(source.with_suffix(".mo"))).find("trick").msgstr == "presa"
