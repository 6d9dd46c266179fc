"""Reads exported files back, with nothing of the code that wrote them."""

import csv
import re
import zipfile
from io import BytesIO, StringIO
from xml.etree import ElementTree as ET

from pypdf import PdfReader

SHEET = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"


def pages(pdf):
    """Each page's text, on one line."""
    texts = (page.extract_text() for page in PdfReader(BytesIO(pdf)).pages)
    return [" ".join(text.replace("\u200b", "").split()) for text in texts]


def squeezed(text):
    """Without spaces, which a PDF's reader can only guess at."""
    return "".join(text.split())


def csv_rows(file):
    return list(csv.reader(StringIO(file.decode("utf-16"), newline=""), delimiter="\t"))


def sheets(workbook):
    """Each sheet's rows by its name, read from the XML. A formula fails the test."""
    archive = zipfile.ZipFile(BytesIO(workbook))

    def elements(part, tag):
        return ET.fromstring(archive.read(f"xl/{part}.xml")).iter(SHEET + tag)

    has_strings = "xl/sharedStrings.xml" in archive.namelist()
    shared = elements("sharedStrings", "si") if has_strings else ()
    strings = ["".join(item.itertext()) for item in shared]
    return {
        sheet.get("name"): [_row(row, strings) for row in elements(f"worksheets/sheet{n}", "row")]
        for n, sheet in enumerate(elements("workbook", "sheet"), 1)
    }


def _row(row, strings):
    values = []
    for cell in row:
        assert cell.find(SHEET + "f") is None, "a formula"
        column = ord(re.match("[A-Z]", cell.get("r"))[0]) - ord("A")
        values += [None] * (column - len(values))
        text = "".join(cell.itertext())
        match cell.get("t"):
            case "s":
                values.append(strings[int(text)])
            case "inlineStr":
                values.append(text)
            case _:
                values.append(float(text) if text else None)
    return values
