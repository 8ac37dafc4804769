"""The flows that test each kind of capability."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from verifier.contracts.flow import Consequence, Fixture, Intent, Relation, Step
from verifier.planner import lexicon
from verifier.planner.capabilities import Capability
from verifier.planner.clauses import Mood
from verifier.planner.consequences import consequences_of, stages_in
from verifier.planner.lexicon import aliases_of, head_of, is_a
from verifier.planner.phrases import attribute_in, attributes_in

CORE, STATED, IMPLIED = 3, 2, 1
_COMMITTING = ("book", "apply", "enroll")


@dataclass(frozen=True)
class Draft:
    """A flow whose last step is the one under test."""

    title: str
    steps: tuple[Step, ...]
    relation: Relation
    weight: int = STATED
    record: str | None = None  # the kind of record that must exist first
    role: str = ""
    is_lasting: bool = False
    is_extra: bool = False  # the first to go when there are too many flows
    consequences: tuple[list[Consequence], ...] = ()  # one of each list must follow

    @property
    def step(self) -> Step:
        return self.steps[-1]

    @property
    def key(self) -> tuple[str, ...]:
        """Equal for drafts that test the same thing."""
        step = self.step
        return (step.do, step.verb if step.do in ("act", "upload") else "", self.relation, step.by, step.subject)

    def fixtures(self) -> list[Fixture]:
        if self.steps[0].do in ("register", "sign_in"):
            return []
        role = [Fixture(kind="role", subject=self.role)] if self.role else []
        record = [] if self.record is None else [Fixture(kind="record", subject=self.record)]
        return [Fixture(kind="signed_in"), *role, *record]


class Site:
    """What the whole requirement says about the site, as far as single flows depend on it."""

    def __init__(self, capabilities: list[Capability], sentences: Sequence[str] = ()) -> None:
        kinds = {c.kind for c in capabilities}
        self.has_cart = bool(kinds & {"cart", "in_cart"})
        self.takes_orders = "order" in kinds
        self.takes_bookings = any(c.verb == "book" for c in capabilities)
        self.made = {c.subject: c for c in capabilities if c.kind == "create"}
        self.first_made = next((c.subject for c in capabilities if c.kind == "create" and not c.action.verb), "")
        doable = (c for c in capabilities if c.kind in ("act", "lead_in", "create"))
        self.commitment = next((c for c in doable if c.verb in _COMMITTING or c.action.name == "send_record"), None)
        self.is_importer = "import" in lexicon.words_of("".join(sentences[:1]))
        self.stages = stages_in(" ".join(sentences))
        self.changed = {c.subject for c in capabilities if c.kind in ("edit", "delete")}
        sold = (c.subject for c in capabilities if c.kind in ("cart", "order") and c.subject)
        self.goods = next((subject for subject in sold if is_a(subject, lexicon.RECORDS)), "product")


def drafts_for(capability: Capability, site: Site) -> list[Draft]:
    recipe = _RECIPES.get(capability.kind)
    drafts = recipe(capability, site) if recipe else []
    role = "" if capability.actor == "user" else capability.actor
    # What is only named in a list of features counts for less than what someone is said to do.
    most = CORE if capability.mood is Mood.ABILITY else STATED
    return [
        replace(draft, role=role or draft.role, weight=min(most, draft.weight), is_extra=draft.is_extra or index > 0)
        for index, draft in enumerate(drafts)
    ]


def _step(do: Intent, subject: str, verb: str = "", aliases: tuple[str, ...] = (), by: str = "") -> Step:
    names = dict.fromkeys((*aliases, *aliases_of(subject)))
    return Step(do=do, subject=subject, verb=verb, by=by, aliases=[n for n in names if n not in (subject, verb)])


def _title(verb: str, subject: str) -> str:
    return f"{verb} {subject or 'records'}"


def _open(subject: str) -> Draft:
    record = subject if is_a(subject, lexicon.USER_MADE) else None
    return Draft(_title("view", subject), (_step("open", subject),), "shown", STATED, record)


def _on_record(do: Intent, subject: str, relation: Relation, weight: int, by: str = "") -> Draft:
    title = _title(do, subject) + (f" by {by}" if by else "")
    record = None if subject == "profile" else subject
    return Draft(title, (_step(do, subject, by=by),), relation, weight, record, is_lasting=do in ("edit", "delete"))


def _add(subject: str, weight: int, verb: str = "", aliases: tuple[str, ...] = ()) -> Draft:
    step = _step("create", subject, verb, aliases)
    title = verb if verb and subject.startswith(verb) else _title(verb or "add", subject)
    return Draft(title, (step,), "record_added", weight, is_lasting=True)


def _view(c: Capability, site: Site) -> list[Draft]:
    is_record = (
        not c.subject or is_a(c.subject, lexicon.RECORDS) or (c.verb == "open" and not is_a(c.subject, lexicon.PLACES))
    )
    if c.wants_details and is_record and c.subject != "profile":
        pick = _on_record("pick", c.subject, "detail_matches", STATED)
        return [replace(pick, title=f"open the details of one {c.subject or 'record'}")]
    draft = _open(c.subject)
    return [replace(draft, record=c.subject) if c.subject and c.subject in site.made else draft]


def _chart(c: Capability, site: Site) -> list[Draft]:
    step = _step("open", "chart", aliases=(*filter(None, [c.subject]), "dashboard", "statistics", "analytics"))
    return [Draft("view a chart", (step,), "chart_shown")]


def _create(c: Capability, site: Site) -> list[Draft]:
    if c.subject == "profile":
        return [_on_record("edit", "profile", "record_changed", STATED)]
    return [_add(c.subject, CORE, c.action.verb, c.action.aliases)]


def _edit(c: Capability, site: Site) -> list[Draft]:
    step = _step("upload", c.subject, "update", ("import",))
    by_import = Draft(_title("update", c.subject) + " by import", (step,), "record_changed", STATED, c.subject)
    if {"import", "importing"} & set(c.tail):
        return [by_import]
    # A tool for importing may be meant to update in either way.
    if site.is_importer and c.verb == "update":
        return [by_import, _on_record("edit", c.subject, "record_changed", STATED)]
    return [_on_record("edit", c.subject, "record_changed", CORE)]


def _delete(c: Capability, site: Site) -> list[Draft]:
    return [_on_record("delete", c.subject, "record_removed", CORE)]


def _crud(c: Capability, site: Site) -> list[Draft]:
    subject = "" if c.subject == "crud" else c.subject
    return [_add(subject, CORE), *(recipe(replace(c, subject=subject), site)[0] for recipe in (_edit, _delete))]


def _manage(c: Capability, site: Site) -> list[Draft]:
    subject = c.subject
    if subject == "profile":
        return [_on_record("edit", subject, "record_changed", STATED)]
    is_made = subject in site.made or is_a(subject, lexicon.MAKEABLE)
    is_spelled_out = subject in site.changed or (not subject and (site.changed or site.made))
    if is_spelled_out or (is_a(subject, lexicon.READ_ONLY) and not is_made):
        drafts = [_open(subject)]
    elif is_made and (is_a(subject, lexicon.MAKEABLE) or not is_a(subject, lexicon.USER_MADE)):
        drafts = [
            _add(subject, STATED),
            _on_record("edit", subject, "record_changed", IMPLIED),
            _on_record("delete", subject, "record_removed", IMPLIED),
        ]
    else:
        drafts = sorted([_managing(subject), _open(subject)], key=lambda draft: -draft.weight)
    # Management that the requirement gives to no one is usually behind an administrator's account.
    is_admins = not c.actor or head_of(subject) in ("user", "role", "permission")
    return [replace(draft, role="administrator" if is_admins else "") for draft in drafts]


def _managing(subject: str) -> Draft:
    is_record = is_a(subject, lexicon.RECORDS)
    step = _step("act", subject, "manage")
    weight = STATED if is_record or is_a(subject, lexicon.GENERIC) else IMPLIED
    return Draft(
        _title("manage", subject), (step,), "state_changed", weight, subject if is_record else None, is_lasting=True
    )


def _act(c: Capability, site: Site) -> list[Draft]:
    verb, subject, aliases = c.verb, c.subject, c.action.aliases
    if c.action.name == "set_status":
        verb = f"update {head_of(c.aspect)}"
        subject = c.aspect.rpartition(" ")[0]
    if c.action.name == "exam":
        subject = "exam" if head_of(subject) in ("assessment", "examination") else head_of(subject)
    if is_a(subject, lexicon.SWITCHABLE) and verb == "enable":
        aliases = ("disable", "toggle", "install", "activate")
    if verb in ("cancel", "withdraw") and site.commitment and not c.action.fresh:
        made = drafts_for(site.commitment, site)[0].step
        named = subject if is_a(subject, lexicon.USER_MADE) else "booking" if made.verb == "book" else ""
        undo = _step("act", named, verb, aliases)
        return [Draft(f"{verb} {undo.subject}".strip(), (made, undo), "state_changed", CORE, is_lasting=True)]
    step = _step("act", subject, verb, aliases)
    record = None if c.action.fresh else subject
    is_lasting = not c.action.passing
    weight = CORE if is_lasting and c.action.name != "configure" else STATED
    title = verb.replace(" as ", f" {subject or 'a record'} as ") if " as " in verb else f"{verb} {subject}".strip()
    follows = consequences_of(step, site.stages)
    return [Draft(title, (step,), "state_changed", weight, record, is_lasting=is_lasting, consequences=follows)]


def _finder(do: Intent, relation: Relation) -> Callable[[Capability, Site], list[Draft]]:
    def recipe(c: Capability, site: Site) -> list[Draft]:
        # In "keyword search" and "advanced filtering" the first word is not what is looked for.
        is_thing = c.mood is Mood.ABILITY or is_a(c.subject, lexicon.RECORDS)
        subject = c.subject if is_thing and not is_a(c.subject, lexicon.UNSEEN | {"keyword"}) else ""
        draft = _on_record(do, subject, relation, STATED, "" if do == "search" else attribute_in(c.tail))
        return [draft, *_searches_by(draft, attributes_in(c.tail), site)] if do == "search" else [draft]

    return recipe


def _searches_by(search: Draft, attributes: list[str], site: Site) -> list[Draft]:
    """Where users make such records, the flow makes one, and so knows what the attribute holds."""
    subject = search.step.subject or site.first_made
    made = [_add(subject, STATED).step] if subject and subject == site.first_made else []
    others = [by for by in attributes if head_of(by) not in ("", "name", "title")]
    return [
        replace(search, title=f"{search.title} by {by}", steps=(*made, _step("search", subject, by=by)), weight=IMPLIED)
        for by in others[-2:]
    ]


def _upload(c: Capability, site: Site) -> list[Draft]:
    is_typed = "information" in c.words.split() or is_a(c.subject, lexicon.MAKEABLE - lexicon.FILES)
    if is_typed:
        return [_add(c.subject, CORE, "upload", ("add", "submit"))]
    subject = c.subject or "file"
    return [Draft(_title("upload", subject), (_step("upload", subject),), "state_changed", CORE)]


def _import(c: Capability, site: Site) -> list[Draft]:
    step = _step("upload", c.subject, "import")
    is_table = not c.subject or (is_a(c.subject, lexicon.RECORDS) and not is_a(c.subject, lexicon.FILES))
    relation: Relation = "record_added" if is_table else "state_changed"
    return [Draft(_title("import", c.subject), (step,), relation, CORE, is_lasting=is_table)]


def _download(c: Capability, site: Site) -> list[Draft]:
    step = _step("download", c.subject, c.verb, ("download", "export"))
    # A list may start empty, and a file that holds our own record is no constant.
    maker = site.made.get(c.subject)
    made = (_create(maker, site)[0].step,) if maker and c.subject not in ("", "profile") else ()
    return [Draft(_title(c.verb, c.subject), (*made, step), "download_holds_data")]


def _account(do: Intent, relation: Relation, weight: int) -> Callable[[Capability, Site], list[Draft]]:
    return lambda c, site: [Draft(do.replace("_", " "), (Step(do=do),), relation, weight)]


def _register(c: Capability, site: Site) -> list[Draft]:
    """An account is of no use without a way back into it."""
    return [*_account("register", "signed_in", STATED)(c, site), *_account("sign_in", "signed_in", IMPLIED)(c, site)]


def _add_to_cart(site: Site) -> Step:
    return _step("act", site.goods, "add to cart", ("add to basket", "add to bag", "add"))


def _cart(c: Capability, site: Site) -> list[Draft]:
    return [Draft("add to cart", (_add_to_cart(site),), "state_changed", CORE, is_lasting=True)]


def _in_cart(c: Capability, site: Site) -> list[Draft]:
    step = _step("act", "cart", c.verb, c.action.aliases)
    # With one line in the cart, removing the wrong one would not show.
    filling = (_add_to_cart(site),) * (2 if c.verb == "remove" else 1)
    return [Draft(f"{c.verb} in the cart", (*filling, step), "state_changed")]


def _order(c: Capability, site: Site) -> list[Draft]:
    if site.has_cart:
        step = _step("act", "cart", "check out", ("place order", "pay", "submit order", "buy"))
        steps, follows = (_add_to_cart(site), step), consequences_of(step, site.stages)
        return [Draft("check out", steps, "state_changed", CORE, is_lasting=True, consequences=follows)]
    subject = c.subject if is_a(c.subject, lexicon.RECORDS) or c.mood is Mood.ABILITY else ""
    step = _step("act", subject, "buy", ("order", "place order", "purchase", "add to cart", "book"))
    return [Draft(f"buy {subject}" if subject else "place an order", (step,), "state_changed", CORE, is_lasting=True)]


def _pay(c: Capability, site: Site) -> list[Draft]:
    if site.has_cart or site.takes_orders:
        # Many shops take payment as the order is placed, so no separate control can be asked for.
        return _order(replace(c, subject=""), site)
    if site.takes_bookings or is_a(c.subject, lexicon.RECORDS | {"fee"}):
        step = _step(
            "act", c.subject if is_a(c.subject, lexicon.RECORDS) else "", "pay", ("payment", "check out", "book")
        )
        return [Draft("pay", (step,), "state_changed", CORE, is_lasting=True)]
    return [_add("payment", CORE, "pay", ("make payment", "new payment", "check out"))]


def _code(c: Capability, site: Site) -> list[Draft]:
    step = _step("act", "coupon", "apply", c.action.aliases)
    return [Draft("apply a coupon", (_add_to_cart(site), step) if site.has_cart else (step,), "state_changed", CORE)]


def _calculate(c: Capability, site: Site) -> list[Draft]:
    if site.has_cart and lexicon.mentions(c.aspect, lexicon.MONEY):
        return [Draft("add to cart: totals add up", (_add_to_cart(site),), "totals_add_up")]
    if c.mood is Mood.DUTY:
        return []
    step = _step("act", c.subject, "calculate", ("estimate", "compute", "submit"))
    return [Draft(f"calculate {c.subject}".strip(), (step,), "state_changed", CORE)]


_RECIPES: dict[str, Callable[[Capability, Site], list[Draft]]] = {
    "view": _view,
    "chart": _chart,
    "create": _create,
    "edit": _edit,
    "delete": _delete,
    "crud": _crud,
    "manage": _manage,
    "act": _act,
    "lead_in": _act,
    "search": _finder("search", "matching_subset"),
    "filter": _finder("filter", "matching_subset"),
    "sort": _finder("sort", "ordered"),
    "upload": _upload,
    "import": _import,
    "download": _download,
    "register": _register,
    "sign_in": _account("sign_in", "signed_in", STATED),
    "sign_out": _account("sign_out", "signed_out", STATED),
    "cart": _cart,
    "in_cart": _in_cart,
    "order": _order,
    "pay": _pay,
    "code": _code,
    "calculate": _calculate,
}
