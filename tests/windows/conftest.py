"""The download is built once, and each test has a laptop with no club on it.

On Debian they need micromamba, and the packages wine, wine64, gcc-mingw-w64-x86-64-win32, locales.
"""

import shutil
import subprocess

import pytest

from tests.server import MANAGE
from tests.windows.laptop import Laptop
from tests.windows.wine import Wine


@pytest.fixture(scope="package")
def download(tmp_path_factory):
    folder = tmp_path_factory.mktemp("download")
    subprocess.run([*MANAGE, "windows", folder], check=True)
    (made,) = folder.iterdir()
    return made


@pytest.fixture(scope="package")
def wine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wine")
    with Wine(folder) as wine:
        yield wine
    shutil.rmtree(folder, ignore_errors=True)  # most of a gigabyte


@pytest.fixture(scope="package")
def unpacked(wine, download):
    return wine.unpack(download, "Circolo Città di Šibenik (più)")


@pytest.fixture
def laptop(wine, unpacked):
    laptop = Laptop(wine, unpacked)
    yield laptop
    laptop.switch_off()
    wine.forget_links()
    for log in laptop.data.glob("arbitro.log"):
        print(log.read_text(encoding="utf-8"))  # shown if the test fails
    shutil.rmtree(laptop.data, ignore_errors=True)
