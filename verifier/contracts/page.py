"""What a user can see of a page at one moment."""

from typing import Literal

from pydantic import Field

from verifier.contracts.base import Model

Role = Literal[
    "button", "link", "tab", "menuitem", "option", "header", "clickable",
    "checkbox", "radio", "switch", "textbox", "select", "combobox", "slider", "file",
]  # fmt: skip

FIELD_ROLES = frozenset({"checkbox", "radio", "switch", "textbox", "select", "combobox", "slider", "file"})


class Control(Model):
    ref: int = Field(description="Names the element for as long as its document lives.")
    role: Role
    name: str = Field("", description="Its text or label.")
    hint: str = Field("", description="Words from its icon, tooltip, id and classes.")
    context: str = Field("", description="The heading or caption that it stands under.")
    type: str = ""
    value: str = ""
    placeholder: str = ""
    options: list[str] = []
    limits: dict[str, str] = Field({}, description="min, max, step, pattern, minlength, maxlength, accept.")
    href: str = ""
    zone: Literal["main", "nav", "footer"] = "main"
    form: int = Field(0, description="Shared by the fields and buttons that belong together.")
    group: int = Field(0, description="Shared by sibling choices: radios, tabs, chips.")
    record: int = Field(0, description="The ref of the record that holds it.")
    on: bool = Field(False, description="Checked, pressed, selected or expanded.")
    look: str = Field("", description="A hash of how it is painted, which shows a toggle that has no state attribute.")
    popup: bool = Field(False, description="It opens a menu or a picker.")
    floating: bool = Field(False, description="It is in a dialog, menu or popover.")
    covered: bool = Field(False, description="It is behind a modal layer.")
    disabled: bool = False
    readonly: bool = False
    required: bool = False
    invalid: str = Field("", description="What the browser or the page says is wrong with its value.")

    @property
    def is_field(self) -> bool:
        return self.role in FIELD_ROLES


class Record(Model):
    """One row, card or list item, without the words on its buttons."""

    ref: int
    title: str
    cells: list[str] = Field(description="Struck-out text stands between tildes.")

    @property
    def text(self) -> str:
        return " | ".join(self.cells)


class Collection(Model):
    ref: int
    heading: str = ""
    shape: str = Field("", description="Equal for collections that are built alike.")
    columns: list[str] = Field([], description="A table's headers, one for each cell.")
    records: list[Record]
    floating: bool = False
    covered: bool = False


class Figure(Model):
    """A number and the words beside it."""

    label: str
    value: float
    text: str
    panel: int = Field(0, description="Shared by figures that are shown together.")
    record: int = 0


class Snapshot(Model):
    url: str = ""
    title: str = ""
    headings: list[str] = []
    lines: list[str] = Field([], description="Visible text in reading order, without controls, menus and notices.")
    frame: list[str] = Field([], description="The text of the header and side bar.")
    restless: list[str] = Field([], description="Lines that change with no input: clocks, tickers, carousels.")
    notices: list[str] = Field([], description="Toasts, alerts and validation messages.")
    dialog: list[str] = Field([], description="The text of the dialog or popover on top.")
    controls: list[Control] = []
    collections: list[Collection] = []
    figures: list[Figure] = []
    charts: list[str] = Field([], description="A hash of each drawn chart or canvas.")
    chart_labels: list[list[str]] = Field([], description="For each chart, its heading and the text in and beside it.")
    media: int = Field(0, description="Visible images, videos and frames.")
    nodes: int = 0
