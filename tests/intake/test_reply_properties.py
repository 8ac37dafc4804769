import contextlib
from pathlib import PurePosixPath

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from verifier.errors import SiteFault

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=120, suppress_health_check=HealthCheck)

PIECES = (
    *(
        "\n",
        "\r\n",
        " ",
        "```",
        "```html\n",
        "```js\n",
        "\n```\n",
        "~~~",
        "**",
        "`",
        "# ",
        "// ",
        '"',
        "/",
        "../",
        "\0",
    ),
    *("<think>", "</think>", "<answer>", "</answer>", "<!DOCTYPE html>", "<html>", "</html>", "<script>", "</script>"),
    *(
        "<webArtifact>",
        '<webAction type="file" filePath="',
        '">',
        "</webAction>",
        "<![CDATA[",
        "&lt;a",
        "<",
        "<script ",
    ),
    *("index.html", "src/a.js", "a.css", '<link href="a.css">', "\ud83d", "字"),
)
noise = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
paths = st.builds(
    "{}{}{}".format,
    st.sampled_from(["", "src/", "src/页面/"]),
    st.text("abAB_1é", min_size=1, max_size=5),
    st.sampled_from([".js", ".tsx", ".css", ".json"]),
)
code = st.text("ab <>&{}'\"`/*#\n字", max_size=40).map(lambda text: f"x{text.replace('``', '')}x\n")
projects = st.dictionaries(paths, code, min_size=1, max_size=4).map(lambda files: {"package.json": "{}\n", **files})
writers = st.sampled_from(
    [
        '<webAction type="file" filePath="{}">\n{}</webAction>\n',
        '<boltAction filePath="{}" type="file">{}</boltAction>',
        "### {}\n\n```\n{}```\n\nThat is one file.\n",
        "```text:{}\n{}```\n",
    ]
)


def write(files, writer):
    return "".join(writer.format(path, text) for path, text in files.items())


@seeded
@given(projects, writers, noise, st.sampled_from(["\n", "\r\n"]), st.sampled_from(["", "\ufeff"]))
def test_files_survive_every_format_whatever_the_reasoning(read, files, writer, thought, newline, bom):
    reply = f"{bom}<think>{thought.replace('</think>', '')}</think>\n{write(files, writer)}".replace("\n", newline)
    assert read(reply).files == {path: text.encode() for path, text in files.items()}


@seeded
@given(projects, writers, st.integers(0, 60))
def test_cutting_a_reply_keeps_the_files_before_the_cut(read, files, writer, kept):
    project = read(write(files, writer) + write({"last.js": "const last = 1;\n"}, writer)[:kept])
    assert project.files.items() >= {path: text.encode() for path, text in files.items()}.items()


@settings(seeded, max_examples=600)
@given(noise)
def test_any_text_gives_safe_paths_or_a_site_fault(read, reply):
    with contextlib.suppress(SiteFault):
        files = read(reply).files
        assert files
        for path in map(PurePosixPath, files):
            assert not path.is_absolute()
            assert ".." not in path.parts
            assert files.keys().isdisjoint(map(str, path.parents))


@pytest.mark.parametrize("opening", ["", "<html><body>", "a.js\n```js\n", '<webAction type="file" filePath="a">'])
def test_a_degenerate_reply_is_read_to_its_end(read, opening):
    """At this length, a parser that is not linear would not finish."""
    for piece in ("`", " ", "<", '<webAction "', "<html ", "<script ", "</think>", "a."):
        with contextlib.suppress(SiteFault):
            assert read(opening + piece * (300_000 // len(piece))).files
