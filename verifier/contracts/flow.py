"""Flow Contracts: what a site must support, planned from the requirement alone."""

from typing import Literal

from pydantic import Field, model_validator

from verifier.contracts.base import Model

Intent = Literal[
    "open",  # go to the view that shows `subject`
    "pick",  # open the details of one `subject` record
    "create",  # add a `subject`, completing whatever form appears; `verb` may name the act ("post", "book")
    "edit",  # change a text value of one `subject` (or of a settings form) and save
    "delete",  # remove one `subject`, confirming if asked
    "act",  # do `verb` on a `subject`, completing whatever form or confirmation appears
    "search",  # search `subject` records for a word that only some of them show
    "filter",  # narrow `subject` records with a filter; `by` may name the attribute
    "sort",  # reorder `subject` records; `by` may name the attribute
    "upload",  # give the page a file of the kind that it asks for, and finish
    "download",  # export or download `subject`
    "register",  # create an account
    "sign_in",
    "sign_out",
    "become",  # carry on in the role `subject`, keeping the data
    "fill",  # type `values` into the current view, without submitting
    "choose",  # select the option or control named `subject` in the current view
    "press",  # press `keys`
    "drag",  # drag a `subject` record onto the place named `by`
    "reload",
]

Input = Literal[
    "valid",
    "empty",  # submit with nothing typed
    "invalid",  # each of negative_number and bad_email that the form has a field for
    "negative_number",
    "excessive",  # a number far above any budget, balance or stock
    "bad_email",
    "past_date",
    "duplicate",  # the values of the flow's earlier step again
    "wrong_password",
]

Relation = Literal[
    "shown",  # the view holds content about the subject, which is neither filler nor just its name
    "detail_matches",  # the details are those of the record picked
    "record_added",  # a record with our probe value appears, and the others stay
    "record_changed",  # the form held that record; it now shows our value, and the others are as before
    "record_removed",  # that record goes, and the others stay
    "keeps_its_record",  # an edit or a deletion also reaches the right record after a search, filter or sort
    "state_changed",  # the action has one of its `consequences` (by default, those of its verb), and no other
    "survives_reload",  # the step's effect is still there after a reload
    "views_agree",  # counts and copies of the data in other views follow the step's effect
    "matching_subset",  # the results are the records that match, and no others
    "ordered",
    "number_moves",  # the figure named `subject` changes; by `expression`, if one is given
    "number_equals",  # the figure named `subject` equals `expression`
    "totals_add_up",  # the figure named `subject`, or else each total on show, follows from its parts
    "refused",  # the step's bad input was not accepted
    "asks_first",  # the step takes effect, but only after a question or a second click
    "acknowledged",  # the site says that the step was done or, for bad input, why it was not
    "gives_a_reference",  # the step takes effect, and the site then shows a number or code for it
    "warns",  # the step's excessive input brings a warning, whether or not it is accepted
    "download_holds_data",
    "chart_shown",  # a labelled chart of the site's data is drawn
    "signed_in",
    "signed_out",
    "text_shown",  # `text` is visible
    "text_absent",
    "semantic",  # `text` is true; only a model can judge it
]

Checkpoint = Literal["reload", "other_views"]
Channel = Literal["page", "screenshot", "storage", "download"]


def _is_empty(values: list[object]) -> bool:
    """Keys of version 2 are written only where they are used, so that a plan of version 1 keeps its digest."""
    return not values


class FieldValue(Model):
    field: str = Field(description="What the field means, such as 'quantity'.")
    value: str


class Step(Model):
    """An intent. The planner has seen no page, so a step names no control."""

    do: Intent
    subject: str = Field("", description="A singular noun phrase, such as 'job listing'.")
    verb: str = Field("", description="The action in base form, such as 'reserve' or 'add to cart'.")
    aliases: list[str] = Field([], description="Other names that a site may give the subject or the action.")
    by: str = Field("", description="The attribute to search, filter or sort by, or where to drop.")
    values: list[FieldValue] = Field([], description="Values that matter; other fields get probe values.")
    keys: list[str] = Field([], description="Key names for `press`, such as 'ArrowLeft'.")
    input: Input = "valid"

    @model_validator(mode="after")
    def _has_its_arguments(self) -> "Step":
        needed = {"act": "verb", "fill": "values", "press": "keys", "choose": "subject", "become": "subject"}
        if self.do in needed and not getattr(self, needed[self.do]):
            raise ValueError(f"a '{self.do}' step needs '{needed[self.do]}'")
        return self


class Fixture(Model):
    """A state to reach first, if the site has such a state: one with no sign-in is used as it is."""

    kind: Literal["signed_in", "role", "record"]
    subject: str = Field("", description="The role, or the kind of record that must exist.")


class Consequence(Model):
    """What an action does to the records."""

    kind: Literal[
        "becomes",  # its record takes a state that one of `words` names, such as "approved"
        "rises",  # a figure goes up: its record's own, or one that `words` name
        "falls",
        "listed",  # its record appears in another list, which one of `words` names, such as "cart"
        "leaves",  # its record goes from its list
        "recorded",  # a new record tells of it, such as an order
        "emptied",  # the list that one of `words` names is left with no record
        "result",  # an output appears that follows from what was typed
        "accepted",  # the form is taken and confirmed, where a right site need list nothing
    ]
    words: list[str] = Field([], description="Everyday names of the state, figure or list; any one will do.")


class Postcondition(Model):
    """A relation between before and after that holds for any correct implementation."""

    relation: Relation
    step: int | None = Field(None, description="The index of the step that it is about; the target if absent.")
    subject: str = ""
    text: str = ""
    expression: str = Field("", description="Arithmetic over numbers and figures in braces: '{price} * 2'.")
    consequences: list[Consequence] = Field(
        [], exclude_if=_is_empty, description="For `state_changed`: any one of these must follow."
    )

    @model_validator(mode="after")
    def _has_its_arguments(self) -> "Postcondition":
        if self.relation in ("text_shown", "text_absent", "semantic") and not self.text:
            raise ValueError(f"'{self.relation}' needs 'text'")
        if self.relation in ("number_moves", "number_equals") and not self.subject:
            raise ValueError(f"'{self.relation}' needs 'subject'")
        if self.relation == "number_equals" and not self.expression:
            raise ValueError("'number_equals' needs 'expression'")
        return self


class Contract(Model):
    """One flow. With no steps, it stands for a checklist sentence that could not be planned."""

    id: str = Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,79}$")
    title: str
    source: str = Field("", description="The words of the requirement that ask for this flow.")
    weight: float = Field(1, gt=0, allow_inf_nan=False)
    fixtures: list[Fixture] = []
    steps: list[Step] = Field([], max_length=12)
    target: int = Field(0, ge=0, description="The index of the step under test.")
    postconditions: list[Postcondition] = []
    checkpoints: list[Checkpoint] = Field([], description="Evidence to take beyond what the postconditions imply.")
    observations: list[Channel] = Field(["page"], description="Evidence without which there is no PASS.")
    follows: str = Field("", description="If a skill added this flow, the id of the one that it follows up.")

    @model_validator(mode="after")
    def _is_testable(self) -> "Contract":
        if not self.steps:
            return self
        if not self.postconditions:
            raise ValueError("a flow needs a postcondition")
        for index in (self.target, *(self.step_of(p) for p in self.postconditions)):
            if not 0 <= index < len(self.steps):
                raise ValueError(f"there is no step {index}")
        if all(p.relation in ("refused", "text_absent") for p in self.postconditions):
            raise ValueError("a dead page would pass: add a step with valid input and a postcondition on it")
        return self

    @property
    def needs_model(self) -> bool:
        """Code can judge none of its postconditions."""
        return all(postcondition.relation == "semantic" for postcondition in self.postconditions)

    @property
    def only_looks(self) -> bool:
        """It asks for no more than that some view holds content."""
        does_nothing = all(step.do in ("open", "reload") for step in self.steps)
        return does_nothing and all(postcondition.relation == "shown" for postcondition in self.postconditions)

    def step_of(self, postcondition: Postcondition) -> int:
        return self.target if postcondition.step is None else postcondition.step


class Attribute(Model):
    name: str = Field(min_length=1, description="Such as 'due date'.")
    kind: Literal["text", "choice", "number", "money", "date", "duration"] = "text"
    aliases: list[str] = Field([], description="Other labels that a site may give it.")


class Subject(Model):
    """What makes a kind of record that kind. A list of bare names is no list of products."""

    name: str = Field(min_length=1, description="As the steps call it.")
    fields: list[Attribute] = Field(
        min_length=1, description="Beside its name or title: what the requirement states, or no right site could lack."
    )


class Colour(Model):
    part: Literal["background", "component"]
    name: str
    hex: str = Field(pattern=r"^#[0-9a-fA-F]{6}$")


class Plan(Model):
    """Every flow of one requirement; the same for all its rollouts."""

    version: Literal[1, 2] = Field(1, description="Version 2 adds `subjects` and `consequences`.")
    requirement: str
    checklist: list[str] = []
    planner: str = Field("person", description="'embedded', or the model that wrote the plan.")
    subjects: list[Subject] = Field([], exclude_if=_is_empty)
    flows: list[Contract]
    colours: list[Colour] = Field([], description="Requested colours, which count in A and not in I.")
    uncovered: list[str] = Field([], description="Parts of the requirement that no flow tests.")
    coverage: float = Field(1, ge=0, le=1, description="The share of the requirement's parts that flows test.")

    @model_validator(mode="after")
    def _ids_differ(self) -> "Plan":
        ids = [flow.id for flow in self.flows]
        if repeated := sorted({name for name in ids if ids.count(name) > 1}):
            raise ValueError(f"flow ids are repeated: {', '.join(repeated)}")
        return self
