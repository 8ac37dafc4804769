import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from verifier.build import Toolchain, build_site, serve_site
from verifier.deadline import Deadline
from verifier.intake.project import Project
from verifier.sandbox import open_sandbox
from verifier.settings import load_settings


@pytest.fixture(scope="package")
def build_settings():
    return load_settings()


@pytest.fixture(scope="package")
def toolchain(build_settings):
    return Toolchain.open(build_settings)


@pytest.fixture(scope="package")
def site_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("built site")


@pytest.fixture(scope="package")
def build(build_settings, toolchain, site_dir):
    sandbox = open_sandbox(build_settings.sandbox)

    def build(files, engine="auto", toolchain=toolchain):
        project = Project({path: text.encode() for path, text in files.items()}, "folder")
        return build_site(project, site_dir, toolchain, sandbox, Deadline(), engine)

    return build


@pytest.fixture(scope="package")
def served(site_dir, toolchain):
    with serve_site(site_dir, toolchain) as served:
        yield served


@pytest.fixture(scope="module")
def chromium(served, build_settings):
    program = build_settings.chromium or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program and os.fspath(program), args=served.chromium_args)


@pytest.fixture
def visit(chromium, served):
    """Opens the site that was built last. The page lists its `errors` and its `requests`."""
    context = chromium.new_context()
    context.set_default_timeout(120_000)

    def visit(path=""):
        page = context.new_page()
        page.errors, page.requests = [], []
        page.on("pageerror", lambda error: page.errors.append(error.message))
        page.on("request", lambda request: page.requests.append(request.url))
        page.goto(served.url + path)
        return page

    yield visit
    context.close()
