"""Starting WebKit and Firefox."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver


def program(name):
    return shutil.which(name) or pytest.fail(f"This test needs {name}.")


@contextmanager
def display():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(port):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.set_capability("proxy", {"proxyType": "manual", "httpProxy": f"127.0.0.1:{port}"})
    with display() as screen:
        env = {**os.environ, "DISPLAY": screen, "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield driver


@contextmanager
def firefox(port):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    proxy = f"127.0.0.1:{port}"
    options.set_capability("proxy", {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy})
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options=options, service=service) as driver:
        yield driver
