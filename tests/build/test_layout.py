"""Where the site is among the files, and what kind it is."""

import pytest

from verifier.build.layout import find_site
from verifier.errors import SiteFault

MODULE = '<script type="module" src="app.js"></script>'
EXPRESS = '{"dependencies": {"express": "4"}}'


def layout_of(files):
    return find_site({path: text.encode() for path, text in files.items()})


@pytest.mark.parametrize(
    ("files", "bundled", "holds"),
    [
        ({"index.html": ""}, False, "index.html"),
        ({"README.md": "", "site/index.html": "", "site/admin/index.html": ""}, False, "admin/index.html"),
        ({"pages/index.html": '<link href="../css/a.css">', "css/a.css": ""}, False, "css/a.css"),
        ({"package.json": EXPRESS, "src/index.js": "app.listen()", "public/index.html": ""}, False, "index.html"),
        ({"index.html": MODULE, "app.js": 'import "./b.js"'}, False, "app.js"),
        ({"index.html": MODULE, "app.js": 'import * as d3 from "d3"'}, True, "app.js"),
        ({"index.html": f'<script type="importmap"></script>{MODULE}', "app.js": 'import "d3"'}, False, "app.js"),
        ({"index.html": '<script type="text/babel" src="App.jsx"></script>', "App.jsx": ""}, False, "App.jsx"),
        ({"server/package.json": EXPRESS, "client/src/App.tsx": ""}, True, "src/App.tsx"),
        (
            {
                "web/public/index.html": "",
                "web/src/App.js": "",
                "web/package.json": '{"dependencies": {"react": "18"}}',
            },
            True,
            "src/App.js",
        ),
        ({"src/components/Shop.tsx": ""}, True, "Shop.tsx"),
    ],
)
def test_the_site_is_found(files, bundled, holds):
    layout = layout_of(files)
    assert layout.bundled == bundled
    assert holds in layout.files


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({}, "no_project"),
        ({"notes.md": "", "node_modules/a/index.html": ""}, "no_project"),
        ({"package.json": '{"dependencies": {"next": "14"}}', "app/page.tsx": ""}, "needs_server"),
        ({"package.json": EXPRESS, "server.js": ""}, "needs_server"),
        ({"app.py": ""}, "needs_server"),
        ({"app.py": "", "templates/index.html": "{% block body %}"}, "needs_server"),
    ],
)
def test_no_site(files, code):
    with pytest.raises(SiteFault) as caught:
        layout_of(files)
    assert caught.value.code == code


def test_a_site_with_no_index_opens_on_its_page(build, visit):
    build({"my game.html": "<p>Play</p>"})
    assert visit().inner_text("p") == "Play"
