"""Which check answers each relation."""

from collections.abc import Callable

from verifier.contracts.flow import Relation, Step
from verifier.judge.answer import Answer, unknown
from verifier.judge.checks import (
    acting,
    adding,
    agreeing,
    content,
    details,
    editing,
    feedback,
    files,
    filtering,
    lasting,
    numbers,
    ordering,
    rearranging,
    refusing,
    removing,
    sessions,
    totals,
)  # fmt: skip
from verifier.judge.question import Question

CHECKS: dict[Relation, Callable[[Question], Answer]] = {
    "shown": content.shown,
    "detail_matches": details.detail_matches,
    "record_added": adding.record_added,
    "record_changed": editing.record_changed,
    "record_removed": removing.record_removed,
    "keeps_its_record": rearranging.keeps_its_record,
    "state_changed": acting.state_changed,
    "survives_reload": lasting.survives_reload,
    "views_agree": agreeing.views_agree,
    "matching_subset": filtering.matching_subset,
    "ordered": ordering.ordered,
    "number_moves": numbers.number_moves,
    "number_equals": numbers.number_equals,
    "totals_add_up": totals.totals_add_up,
    "refused": refusing.refused,
    "asks_first": feedback.asks_first,
    "acknowledged": feedback.acknowledged,
    "gives_a_reference": feedback.gives_a_reference,
    "warns": feedback.warns,
    "download_holds_data": files.download_holds_data,
    "chart_shown": content.chart_shown,
    "signed_in": sessions.signed_in,
    "signed_out": sessions.signed_out,
    "text_shown": content.text_shown,
    "text_absent": content.text_absent,
    "semantic": lambda question: unknown(f"only a model can judge: {question.postcondition.text}"),
}
_EFFECTS: dict[str, Relation] = {
    "create": "record_added", "edit": "record_changed", "delete": "record_removed",
    "upload import": "record_added", "upload update": "record_changed", "upload": "state_changed",
    "act": "state_changed", "drag": "state_changed", "choose": "state_changed", "press": "state_changed",
    "search": "matching_subset", "filter": "matching_subset", "sort": "ordered",
    "register": "signed_in", "sign_in": "signed_in", "sign_out": "signed_out", "download": "download_holds_data",
}  # fmt: skip


def check(question: Question) -> Answer:
    """A site is not at fault for values that we failed to give it."""
    relation = question.postcondition.relation
    answer = CHECKS[relation](question)
    entered = {entry.value.casefold() for entry in question.first.attempt.entered}
    missed = [given.field for given in question.step.values if given.value.casefold() not in entered]
    if missed and answer.is_violated and relation in ("refused", "number_moves", "number_equals"):
        return unknown(f"no field was found for {', '.join(missed)}; {answer.reason}", answer.cites)
    return answer


def effect_of(step: Step) -> Relation | None:
    """What a step of this kind must do, whatever else is asked of it."""
    return _EFFECTS.get(f"{step.do} {step.verb}") or _EFFECTS.get(step.do)
