"""Keeps the wiki of failure patterns up to date."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from pathlib import Path

from verifier.errors import UnusableReply
from verifier.evolution.budget import Adviser
from verifier.evolution.memory import IMPACT, INDEX, LOG, Edit, Memory, NewPage, PageEdits, WikiUpdate
from verifier.evolution.residuals import Residual, clusters, trace_text
from verifier.llm import load_prompt, quoted
from verifier.skills.skill import Stage
from verifier.state.outline import short, step_text

PROMPT = Path(__file__).with_name("prompts") / "maintainer.md"
FAILING, PASSING = 5, 3


def maintain(
    memory: Memory, residuals: Sequence[Residual], number: int, stages: Sequence[Stage], adviser: Adviser | None
) -> None:
    """With no model, the wiki gets a page for each cluster."""
    paths = {one.name: memory.add_trace(number, one.name, trace_text(one)) for one in residuals}
    groups = clusters(list(residuals))
    if adviser is None:
        memory.apply(_by_code(memory, groups, paths, number), number)
        return
    ours = [group for group in groups.values() if group[0].stage in stages] or list(groups.values())
    failing = _of_new_sites([one for one in chain(*zip_longest(*ours)) if one], [], FAILING)
    passing = _of_new_sites([one for one in residuals if one.kind == "right"][number - 1 :: 3], failing, PASSING)
    pages = "\n\n".join(f"=== {name}\n{content}" for name, content in memory.patterns().items())
    parts = {
        "The index": memory.text(INDEX),
        "The pattern pages": pages,
        "The log": memory.text(LOG)[-2000:],
        "The latest proposals": memory.text(IMPACT)[-6000:],
        "All residuals, by cluster": overview(groups, paths),
        **{f"Trace {paths[one.name]}": memory.read(paths[one.name]) for one in (*failing, *passing)},
    }
    user = "\n\n".join(f"{title}:\n{quoted(text, 30_000)}" for title, text in parts.items() if text)
    try:
        update = adviser.ask(load_prompt(PROMPT, stages=stages), user, WikiUpdate)
    except UnusableReply as error:
        update = WikiUpdate(log=f"No update: {error}")
    memory.apply(update, number)


def overview(groups: dict[str, list[Residual]], paths: dict[str, str]) -> str:
    return "\n".join(
        f"{name}: {len(group)} on {len({one.site for one in group})} sites, such as {paths[group[0].name]}"
        for name, group in groups.items()
    )


def _of_new_sites(residuals: list[Residual], taken: list[Residual], most: int) -> list[Residual]:
    """A pattern is what sites have in common, so a site is sampled twice only if there are too few."""
    firsts: dict[str, Residual] = {}
    for one in residuals:
        if all(one.site != other.site for other in taken):
            firsts.setdefault(one.site, one)
    return list({one.name: one for one in (*firsts.values(), *residuals)}.values())[:most]


def _by_code(memory: Memory, groups: dict[str, list[Residual]], paths: dict[str, str], number: int) -> WikiUpdate:
    known = memory.patterns()
    update = WikiUpdate(log=f"{sum(map(len, groups.values()))} residuals in {len(groups)} clusters.")
    for name, group in groups.items():
        examples = "".join(f"- {_example(one)} ({paths[one.name]})\n" for one in group[:5])
        text = f"Round {number}: {len(group)} on {len({one.site for one in group})} sites\n{examples}"
        if name not in known:
            update.create.append(NewPage(name=name, content=f"# {name}\n{text}"))
        elif text not in known[name]:
            update.update.append(PageEdits(name=name, edits=[Edit(op="append", text=text)]))
    names = dict.fromkeys([*groups, *known])
    update.index = "".join(f"- {name}: {len(groups.get(name, []))} residuals now\n" for name in names)
    return update


def _example(residual: Residual) -> str:
    case = residual.graded.case
    fault = case.site.fault(case.variant)
    why = fault.symptom if fault else residual.graded.flows[residual.flow.id].reason
    return f"{step_text(residual.step) if residual.step else residual.flow.title}: {short(why, 160)}"
