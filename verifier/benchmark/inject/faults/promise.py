"""How likely a slip is to make a fault that a given flow shows. A try costs a build and a run, so this goes first."""

from verifier.benchmark.inject.faults.flows import Surveyed
from verifier.benchmark.inject.faults.slip import Slip


def promise(kind: str, slip: Slip, probe: int | None, flow: Surveyed) -> float:
    """0 if it is not worth a try."""
    target = flow.run.target
    lines = [target] if probe is None else flow.lines_hitting(probe)
    if not lines or (slip.shown_by and all(line.verb != slip.shown_by for line in flow.later)):
        return 0
    if kind == "dropped_constraint":
        fits = 1 if flow.is_refusal and target in lines else 0.4 * (flow.has_refusal and lines[-1] >= target)
        return slip.weight * fits
    if flow.is_refusal:  # Its target does nothing, so any other slip would belong to another flow.
        return 0
    if slip.family == "persistence":
        return slip.weight * _shows_loss(flow, lines)
    is_early = any(0 <= line < target for line in lines)
    if flow.action.verb == "look":  # What it shows was made by the line before.
        timing = 0.7 if kind not in ("lost_write", "stale_view") else 0
        timing *= kind != "dead_handler" or lines == [target - 1]
    elif kind in ("dead_handler", "lost_write"):
        timing = (target in lines) * (0.3 if is_early else 1) or 0.3 * (lines[0] > target)
    elif lines[-1] < target:
        timing = 0.2 * (kind == "wrong_sum")
    else:
        timing = (1 if target in lines else 0.7) * (0.7 if is_early or lines[0] < 0 else 1)
    return slip.weight * timing * _fit(kind, slip, probe, flow)


def _shows_loss(flow: Surveyed, lines: list[int]) -> float:
    if all(scene.stored == flow.before.stored for scene in flow.run.scenes[flow.run.target :]):
        return 0.8 * (flow.action.verb == "reload")
    if any(line.verb in ("reload", "goto") for line in flow.later):
        return 1 if lines[-1] >= flow.run.target else 0.5
    return 0.3 * (flow.run.target in lines and flow.run.scenes[-1].address != flow.before.address)


def _fit(kind: str, slip: Slip, probe: int | None, flow: Surveyed) -> float:
    numbers = set() if probe is None else flow.numbers_at(probe)
    is_expected = any(abs(number - figure) < 0.051 for number in numbers for figure in flow.figures)
    if kind == "wrong_sum":
        return 0 if not flow.figures or not any(numbers) else 1.5 if is_expected else 0.4
    if kind == "inverted_filter":
        if slip.family == "calculation":
            return 0.6 * bool(flow.figures)
        return 1.5 if flow.is_search else 0.4
    if kind == "stale_view":
        if numbers:  # A figure can only go stale if it changes.
            return 0 if len(numbers) < 2 else 1.5 if is_expected else 0.2
        return 1 if flow.is_change else 0.6 if flow.is_search else 0.2
    if kind == "lost_write":
        return 1 if flow.is_change else 0 if flow.is_search else 0.4
    return 0.3 if kind == "wrong_row" and flow.is_search else 1
