import pytest

from verifier.errors import BadInput, SiteFault

PAGE = "<!DOCTYPE html>\n<html>\n<body><h1>Shop</h1></body>\n</html>\n"
DRAFT = PAGE.replace("Shop", "Draft")
APP = "export default () => <p>a &lt; b && {x > 1}</p>;\n"


def fence(text, info="html"):
    return f"```{info}\n{text}```\n"


def action(path, body, kind="web"):
    return f'<{kind}Action type="file" filePath="{path}">\n{body}</{kind}Action>\n'


def artifact(*actions, kind="web"):
    return f'<{kind}Artifact id="a" title="A > B">\n{"".join(actions)}</{kind}Artifact>\n'


def texts(project):
    return {path: content.decode() for path, content in project.files.items()}


@pytest.mark.parametrize("kind", ["web", "bolt"])
def test_an_artifact_gives_its_files_and_not_its_commands(read, kind):
    shell = f'<{kind}Action type="shell">npm install</{kind}Action>'
    body = artifact(shell, action("src/App.tsx", APP, kind), action("index.html", PAGE, kind), kind=kind)
    project = read(f"<think>plan</think><answer>\n{fence(body, 'xml')}</answer>")
    assert (project.format, texts(project)) == (f"{kind}Artifact", {"index.html": PAGE, "src/App.tsx": APP})


@pytest.mark.parametrize(
    "written",
    [
        f"<webAction filePath='src/App.tsx' type='file'>{APP}</webAction>",
        f'<webAction type="file" filePath="src/App.tsx">{APP}<webAction type="start">npm run dev</webAction>',
        action("src/App.tsx", fence(APP, "tsx")),
        action("src/App.tsx", f"<![CDATA[{APP}]]>"),
        action("src/App.tsx", APP.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")),
        action("src/App.tsx", "old") + action("./src/App.tsx", APP),
        action("/home/project/src/App.tsx", APP),
        action("/src/App.tsx", APP),
        action("src\\App.tsx", APP),
    ],
)
def test_ways_to_write_an_action(read, written):
    assert texts(read(artifact(written))) == {"src/App.tsx": APP}


def test_a_cut_off_artifact_keeps_what_it_has(read):
    project = read(artifact(action("index.html", PAGE), action("src/App.tsx", APP)).partition(" () =>")[0])
    assert texts(project) == {"index.html": PAGE, "src/App.tsx": "export default\n"}
    assert project.notes == ["the reply ends inside 'src/App.tsx'"]


@pytest.mark.parametrize(
    "written",
    [
        *(
            f"{label}\n{fence(APP, 'tsx')}"
            for label in (
                "src/App.tsx",
                "### 2. `src/App.tsx` (the main component)",
                "**File: src/App.tsx**\n",
                "- **src/App.tsx**:",
                "## src/App.tsx\nThis shows the list.\n",
                "Now, with Node.js installed, create `src/App.tsx` and put this in it:",
                "文件：`src/App.tsx`",
            )
        ),
        *(
            fence(APP, info)
            for info in ("tsx src/App.tsx", "tsx:src/App.tsx", 'tsx title="src/App.tsx"', "src/App.tsx")
        ),
        fence(f"src/App.tsx\n{APP}", "tsx"),
        f"src/App.tsx\n~~~tsx\n{APP}~~~\n",
        f"1. src/App.tsx\n   ```tsx\n   {APP}   ```\n",
        f"src/App.tsx\n```tsx\n{APP.strip()}```\n",
    ],
)
def test_ways_to_name_a_fenced_file(read, written):
    project = read(f"index.html\n{fence(PAGE)}\n{written}\nThen open `index.html`:\n{fence('npm start', 'bash')}")
    assert (project.format, texts(project)) == ("fenced", {"index.html": PAGE, "src/App.tsx": APP})


def test_a_first_line_comment_names_a_file_and_leaves_json_valid(read):
    reply = fence("// package.json\n{}\n", "json") + "### App.tsx\n" + fence(f"// src/App.tsx\n{APP}", "tsx")
    assert texts(read(reply)) == {"package.json": "{}\n", "src/App.tsx": f"// src/App.tsx\n{APP}"}


def test_a_readme_may_hold_fences(read):
    readme = "# Run\n" + fence("npm start\n", "bash") + "Done.\n"
    assert texts(read(f"README.md\n{fence(readme, 'md')}a.js\n{fence('go()' + chr(10), 'js')}")) == {
        "README.md": readme,
        "a.js": "go()\n",
    }


def test_an_excerpt_does_not_replace_its_file(read):
    excerpt = "To change the text, edit this line of `src/App.tsx`:\n" + fence("<p>some other text</p>\n", "tsx")
    assert texts(read(f"src/App.tsx\n{fence(APP, 'tsx')}{excerpt}")) == {"src/App.tsx": APP}


@pytest.mark.parametrize(
    "reply",
    [
        PAGE,
        f"Here you are.\n{PAGE}Enjoy!",
        fence(PAGE),
        fence(PAGE, ""),
        f"Here: ```html\n{PAGE.strip()}```",
        f"```html\n{PAGE}",
        f"Start with <!DOCTYPE html> and an <html> element.\n{fence(PAGE)}",
        f"Save this as an .html file:\n{fence(PAGE)}",
        f"{fence(DRAFT)}Oops. Corrected:\n{fence(PAGE)}",
        f"```html\n{DRAFT[:30]}<script>let\n{fence(PAGE)}",
        f"{fence(PAGE)}Again:\n```html\n{DRAFT[:40]}",
        f"\ufeff<think>\n{fence(DRAFT)}</think>\n{fence(PAGE)}".replace("\n", "\r\n"),
        f"I could write\n{artifact(action('index.html', DRAFT))}but no.</think>\n\n{PAGE}",
        f"<think>{DRAFT}<answer>{PAGE}</answer>",
        f"<think>Use <answer> tags. {DRAFT}</think>{PAGE}\n<think>{DRAFT}</think>",
    ],
)
def test_ways_to_give_one_page(read, reply):
    project = read(reply)
    assert (project.format, texts(project)) == ("html", {"index.html": PAGE})


@pytest.mark.parametrize("wrap", [str, fence])
@pytest.mark.parametrize(
    "inside",
    [
        "<textarea>\n```js\nsample\n```\n</textarea>",
        "<script>print(`<!DOCTYPE html><html><body>Receipt</body></html>`)</script>",
        "<script>text.replace('<think>', '').split('</think>')</script>",
    ],
)
def test_a_page_may_hold_what_looks_like_a_reply(read, wrap, inside):
    page = PAGE.replace("</h1>", f"</h1>{inside}")
    assert texts(read(wrap(page))) == {"index.html": page}


def test_a_page_with_another_name_is_also_the_index(read):
    assert texts(read(f"**shop.html**\n{fence(PAGE)}")) == {"index.html": PAGE, "shop.html": PAGE}


def test_markup_without_an_html_element_is_a_page(read):
    assert texts(read(f"Paste this:\n{fence('<div>Shop</div>' + chr(10))}")) == {"index.html": "<div>Shop</div>\n"}


def test_unnamed_blocks_join_the_page(read):
    blocks = fence("h1 {}\n", "css") + fence("go()\n", "javascript")
    linking = PAGE.replace("<body>", '<link href="css/a.css"><script src="./b.js"></script><body>')
    assert texts(read(fence(linking) + blocks)) == {"index.html": linking, "css/a.css": "h1 {}\n", "b.js": "go()\n"}
    joined = texts(read(fence(PAGE) + blocks))
    assert joined["script.js"] == "go()\n"
    assert 'src="script.js"' in joined["index.html"]
    whole = PAGE.replace("<body>", "<style></style><script>go()</script><body>")
    assert texts(read(fence(whole) + blocks)) == {"index.html": whole}


@pytest.mark.parametrize(
    "reply", ["", "I cannot.", fence("print(1)\n", "python"), f"<think>{PAGE}", f"<think>{PAGE}</think>", artifact()]
)
def test_a_reply_with_no_project(read, reply):
    with pytest.raises(SiteFault) as fault:
        read(reply)
    assert fault.value.code == "no_project"


@pytest.mark.parametrize(
    "reasoning",
    [
        f"It goes in <answer> tags. A draft:\n{fence(DRAFT)}But",
        f"A draft:\n<answer>\n{fence(DRAFT)}</answer>\nWait, the",
        f"A draft:\n<answer>\n{DRAFT}",
    ],
)
def test_an_answer_tag_in_reasoning_that_was_cut_off_is_no_answer(read, reasoning):
    with pytest.raises(SiteFault, match="outside its reasoning"):
        read(f"<think>{reasoning}")
    assert texts(read(f"<think>{reasoning}\n<answer>{PAGE}</answer>\n")) == {"index.html": PAGE}


@pytest.mark.parametrize("path", ["../up.js", "a/../../up.js", "/etc/up.js", "C:/up.js"])
def test_a_path_that_escapes_is_refused_by_name(read, path):
    for reply in (artifact(action(path, "x")), f"**{path}**\n```js\nx\n```"):
        with pytest.raises(SiteFault, match=path) as fault:
            read(reply)
        assert fault.value.code == "project_refused"


@pytest.mark.parametrize(
    ("paths", "settings", "cause"),
    [
        (["a", "a/b"], {}, "both a file and a folder"),
        (["a/b", "a"], {}, "both a file and a folder"),
        (["a\0b"], {}, "control character"),
        (["é" * 200], {}, "too long"),
        (["a" * 5000], {}, "too long"),
        (["a/" * 40 + "b"], {}, "folders deep"),
        (["a", "b", "c"], {"max_files": 2}, "intake.max_files"),
        (["a"], {"max_reply_chars": 50}, "intake.max_reply_chars"),
    ],
)
def test_what_could_not_be_written_is_refused(read, paths, settings, cause):
    with pytest.raises(SiteFault, match=cause):
        read(artifact(*(action(path, "x") for path in paths)), **settings)


def test_a_base_template_lies_under_changed_files_only(read, folder):
    template = folder({"package.json": b"{}", "src/App.tsx": b"old"})
    changed = artifact(action("src/App.tsx", APP))
    assert texts(read(changed, base_template=template)) == {"package.json": "{}", "src/App.tsx": APP}
    assert texts(read(PAGE, base_template=template)) == {"index.html": PAGE}
    with pytest.raises(BadInput, match="base_template"):
        read(changed, base_template=template / "absent")
