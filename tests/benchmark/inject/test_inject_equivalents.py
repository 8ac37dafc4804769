"""Each recipe for equivalents on each syntax, with no browser."""

import pytest

from verifier.benchmark.inject.equivalents import dialog, icons, reordered, reworded
from verifier.benchmark.inject.equivalents.draft import Survey
from verifier.benchmark.inject.scene import Form, Run, Scene
from verifier.benchmark.inject.source.edits import edited
from verifier.benchmark.inject.source.project import Source
from verifier.benchmark.trace import parse_trace

SYNTAXES = {
    "a.html": "{}",
    "a.vue": "<template>{}</template>",
    "a.tsx": "const A = () => <div>{}</div>",
    "template.js": "p.innerHTML = `{}`",
    "string.js": 'p.innerHTML = "{}" + rest',
}
TRACE = '! click li >> button:text-is("Delete")\nsee text=Deleted'
each_syntax = pytest.mark.parametrize("file", SYNTAXES)


def survey(file, markup, trace=TRACE, scenes=None, requirement="A list."):
    source = Source({"index.html": b"<body></body>", file: SYNTAXES[file].format(markup).encode()})
    scenes = scenes or [Scene(labels=["Delete"], pointed="Delete"), Scene(), Scene()]
    forms = dict(enumerate(index for index, element in enumerate(source.elements) if element.is_form))
    return Survey(source, requirement, {"flow": Run(parse_trace(trace, {}, {}), scenes)}, forms)


def outcome(recipe, given, file, trace=TRACE):
    (part,) = next(recipe.drafts(given)).parts
    files = edited(given.source.files, part.edits)
    assert not any(code.node.has_error for code in Source(files).code)
    return files[file].decode(), [line.text for line in parse_trace(trace, {}, part.swap)]


@each_syntax
def test_a_label_is_reworded_in_the_source_and_in_the_line_that_names_it(file):
    text, lines = outcome(reworded, survey(file, "<button>Delete</button><p>Delete</p>"), file)
    assert "<button>Remove</button><p>Delete</p>" in text
    assert lines == ['! click li >> button:text-is("Remove")', "see text=Deleted"]


@pytest.mark.parametrize(
    ("label", "new"), [("Add task", "Create task"), ("SUBMIT", "SEND"), ("Add to list", ""), ("Löschen", "")]
)
def test_only_plain_synonyms_are_used(label, new):
    assert reworded.reworded(label) == new


def test_a_label_that_the_requirement_quotes_stays():
    given = survey("a.html", "<button>Delete</button>", requirement='Each row has a "Delete" button.')
    assert list(reworded.drafts(given)) == list(icons.drafts(given)) == []


@each_syntax
def test_an_icon_keeps_the_label_as_its_title(file):
    text, lines = outcome(icons, survey(file, "<button>Delete</button>"), file)
    assert '<button title="Delete"><svg' in text.replace("'", '"')
    assert ">Delete<" not in text
    assert lines[0].startswith('! click li >> button:is([title="Delete"]')


@each_syntax
@pytest.mark.parametrize(
    ("markup", "first", "second"),
    [
        ("<nav>{}{}</nav>", "<a>Shop</a>", "<a>Cart</a>"),
        ("<li>{}{}</li>", "<button>Edit</button>", "<button>Delete</button>"),
        ("<form>{}{}</form>", "<label>Name <input /></label>", "<label>Age <input /></label>"),
    ],
)
def test_neighbours_change_places(file, markup, first, second):
    scenes = [Scene(content=["Shop", "Edit", "Name"])]
    text, _ = outcome(reordered, survey(file, markup.format(first, second), scenes=scenes), file)
    assert markup.format(second, first) in text


@pytest.mark.parametrize(
    "markup",
    [
        "<p><button>Previous</button><button>Next</button></p>",
        "<form><label>Name</label><input><input></form>",
        "<form><button>Save</button><button>Delete</button></form>",
    ],
)
def test_an_order_that_means_something_stays(markup):
    assert list(reordered.drafts(survey("a.html", markup, scenes=[Scene(content=["Next", "Name", "Save"])]))) == []


def with_form(typed, is_pointed=True, text="Add"):
    return Scene(forms=[Form(probe=0, is_inline=True, text=text, typed=[typed], submit="Add", is_pointed=is_pointed)])


@each_syntax
def test_an_inline_form_moves_into_a_dialog_that_traces_open(file):
    trace = "fill input => Rice\n! click button\nsee li"
    scenes = [with_form(""), with_form("Rice"), with_form("", False), with_form("", False)]
    text, lines = outcome(dialog, survey(file, "<form><input /></form>", trace, scenes), file, trace)
    assert text.index("<dialog") < text.index("<form>") < text.index("</dialog>") < text.index("Add…")
    assert lines == [dialog.OPEN, *trace.splitlines()]


def test_a_form_that_answers_in_itself_stays_inline():
    scenes = [with_form("Rice"), with_form("", False, "Add Thank you"), Scene()]
    assert list(dialog.drafts(survey("a.html", "<form><input></form>", "! click button\nsee p", scenes))) == []
