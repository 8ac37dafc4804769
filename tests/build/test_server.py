"""What the site server answers."""

import http.client
import socket

import pytest

from verifier.build import serve_site
from verifier.errors import Unavailable

PAGE = "text/html,*/*"


@pytest.fixture
def get(served):
    def get(address, accept="*/*", method="GET"):
        host, _, path = address.partition("/")
        connection = http.client.HTTPConnection("127.0.0.1", served.http)
        connection.request(method, f"/{path}", headers={"Host": host, "Accept": accept})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    return get


def test_navigations_fall_back_and_nothing_else_does(build, get):
    build({"index.html": "front", "about.html": "about", "shop/index.html": "shop", "é x.css": "p{}"})
    for path, body in {"": b"front", "users/ann.lee": b"front", "about": b"about", "shop/": b"shop"}.items():
        assert get(f"site.localhost/{path}", PAGE).body == body
    assert get("site.localhost/shop", PAGE).getheader("Location") == "/shop/"
    assert get("site.localhost/%C3%A9%20x.css").getheader("Content-Type").startswith("text/css")
    for path, accept in [("gone.js", "*/*"), ("users", "*/*"), ("api/users", PAGE), ("gone.html", PAGE), ("%", PAGE)]:
        assert get(f"site.localhost/{path}", accept).status == 404
    assert get("site.localhost/api/users", method="POST").status == 404


def test_a_new_build_is_served_at_once_and_leaves_nothing_of_the_last(build, get):
    build({"index.html": "one", "old.js": ""})
    assert "max-age" in get("site.localhost/").getheader("Cache-Control")
    build({"index.html": "two"})
    assert (get("site.localhost/").body, get("site.localhost/old.js").status) == (b"two", 404)


def test_no_address_leads_out_of_the_site(build, get, site_dir):
    build({"index.html": ""})
    (site_dir.parent / "beside.txt").write_text("private")
    for path in ("../beside.txt", "..%2fbeside.txt", "%2e%2e/beside.txt"):
        assert get(f"site.localhost/{path}").status == 404
    assert get("unpkg.com/react/..%2fvue/package.json").status == 404


@pytest.mark.parametrize(
    ("address", "holds"),
    [
        ("cdn.jsdelivr.net/npm/chart.js", "Chart.js v4"),
        ("cdn.jsdelivr.net/npm/chart.js@3.9.1/dist/chart.min.js", "window.Chart"),
        ("cdnjs.cloudflare.com/ajax/libs/Chart.js/3.9.1/chart.min.js", "window.Chart"),
        ("cdnjs.cloudflare.com/ajax/libs/Chart.js/2.9.4/Chart.min.js", "Chart.js v2"),
        ("cdn.jsdelivr.net/npm/bootstrap@5.3.0/dist/css/bootstrap.min.css", "v5."),
        ("stackpath.bootstrapcdn.com/bootstrap/4.5.2/js/bootstrap.min.js", "v4."),
        ("cdnjs.cloudflare.com/ajax/libs/font-awesome/6.4.0/css/all.min.css", "Font Awesome Free 6"),
        ("cdnjs.cloudflare.com/ajax/libs/font-awesome/6.4.0/webfonts/fa-solid-900.woff2", "wOF2"),
        ("cdnjs.cloudflare.com/ajax/libs/font-awesome/4.7.0/css/font-awesome.min.css", "4.7.0"),
        ("cdnjs.cloudflare.com/ajax/libs/three.js/r128/three.min.js", '"128"'),
        ("cdn.jsdelivr.net/npm/three@0.128.0/examples/js/controls/OrbitControls.min.js", "THREE.OrbitControls"),
        ("unpkg.com/three@0.158.0/build/three.module.js", '"160"'),
        ("cdnjs.cloudflare.com/ajax/libs/p5.js/1.4.0/p5.js", "p5.js v1"),
        ("cdnjs.cloudflare.com/ajax/libs/mathjs/11.8.0/math.js", "mathjs"),
        ("cdnjs.cloudflare.com/ajax/libs/numeric/1.2.6/numeric.min.js", "numeric"),
        ("cdn.plot.ly/plotly-latest.min.js", "plotly.js v2"),
        ("cdn.jsdelivr.net/npm/mathjax@3/es5/tex-mml-chtml.js", "MathJax"),
        ("cdn.jsdelivr.net/npm/katex@0.16.9/dist/katex.min.js", "katex"),
        ("d3js.org/d3.v7.min.js", "d3js.org"),
        ("unpkg.com/vue@3/dist/vue.global.js", "var Vue"),
        ("cdn.jsdelivr.net/npm/vue@2", "Vue.js v2"),
        ("unpkg.com/react@18/umd/react.development.js", "useState"),
        ("unpkg.com/@babel/standalone/babel.min.js", "Babel"),
        ("unpkg.com/alpinejs@3.x.x/dist/cdn.min.js", "Alpine"),
        ("unpkg.com/lucide@latest", "createIcons"),
        ("cdn.jsdelivr.net/npm/@tailwindcss/browser@4", "text/tailwindcss"),
        ("cdn.jsdelivr.net/npm/tailwindcss@2.2.19/dist/tailwind.min.css", ".bg-blue-500"),
        ("cdn.jsdelivr.net/npm/dayjs@1/+esm", "export"),
        ("fonts.googleapis.com/css2?family=Playfair+Display:wght@700&family=Roboto", '"Playfair Display"'),
        ("fonts.googleapis.com/icon?family=Material+Icons", ".material-icons{"),
    ],
)
def test_cdn_addresses(get, address, holds):
    response = get(address)
    assert (response.status, response.getheader("Access-Control-Allow-Origin")) == (200, "*")
    assert holds.encode() in response.body


@pytest.mark.parametrize(
    "family", ["Poppins", "Merriweather", "Fira+Code", "Material+Icons", "Material+Symbols+Outlined"]
)
def test_each_stand_in_font_exists(get, family):
    sheet = get(f"fonts.googleapis.com/css2?family={family}").body.decode()
    assert get(sheet.partition("url(https://")[2].partition(")")[0]).body.startswith(b"wOF2")


@pytest.mark.parametrize(
    ("address", "size"),
    [
        ("picsum.photos/seed/12/300/200", (300, 200)),
        ("placehold.co/640x480.png", (640, 480)),
        ("images.example.com/photo-1?w=600&q=80", (600, 400)),
        ("example.com/avatars/12.jpg", (160, 160)),
    ],
)
def test_images_get_a_repeatable_stand_in_of_their_size(get, address, size):
    image = get(address, "image/avif,*/*").body
    assert 'width="{}" height="{}"'.format(*size).encode() in image
    assert image == get(address, "image/avif,*/*").body


@pytest.mark.parametrize("address", ["api.example.com/users", "unpkg.com/no-such-package", "esm.sh/react/no-such-file"])
def test_the_rest_of_the_web_is_missing(get, address):
    assert get(address).status == 404


def test_a_chosen_port_is_used_or_named_as_taken(site_dir, toolchain):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(Unavailable, match=str(port)), serve_site(site_dir, toolchain, port):
            pass
    with serve_site(site_dir, toolchain, port) as served:
        assert served.url == f"http://site.localhost:{port}/"
