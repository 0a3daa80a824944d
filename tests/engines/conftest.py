"""Safari's engine and Firefox, as Debian builds them. .ci/run installs both; a missing one is a failure."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver

from scripts.harness import Server


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is not installed; see .ci/run")


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


def webkit():
    screen = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            environment = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            xvfb.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit])
def engine(request):
    for driver in request.param():
        driver.set_window_size(1366, 1000)
        yield driver
