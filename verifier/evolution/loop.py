"""Three staged rounds: collect residuals, remember, learn procedures, propose, screen on Train, decide on Eval."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout

from verifier.errors import BadInput, UnusableReply
from verifier.evolution.budget import Adviser, Budget, OutOfBudget
from verifier.evolution.candidates import Candidate
from verifier.evolution.earlier import changes_of, earlier_runs, put_away
from verifier.evolution.gate import Finding, measure, try_on
from verifier.evolution.lab import Lab, Setting
from verifier.evolution.maintainer import maintain, overview
from verifier.evolution.memory import Memory
from verifier.evolution.mutations import is_for_a_model, mutations, repairs, widest
from verifier.evolution.practice import Practice
from verifier.evolution.procedures import BARE_GUESS, groups_of, is_bare_guess, memorised, site_values, synthesise
from verifier.evolution.proposer import propose
from verifier.evolution.residuals import Residual, clusters, collect, trace_text
from verifier.evolution.splits import Split
from verifier.evolution.state import (
    GRAPH_FILE,
    LESSONS,
    MEMORY,
    STATE_FILE,
    Fate,
    Proposal,
    Round,
    State,
    load_state,
    write_whole,
)
from verifier.llm import Models
from verifier.skills.graph import Provenance, SkillGraph
from verifier.skills.skill import Stage

ROUNDS: tuple[list[Stage], ...] = (["plan", "ground"], ["ground", "evidence"], ["judge"])
Proposers = Literal["code", "model", "both"]


@dataclass(frozen=True)
class Options:
    proposer: Proposers = "code"
    candidates: int = 8  # a round, from each proposer
    screen_sites: int = 3
    practice_sites: int = 6
    practice_turns: int = 6
    max_rollouts: int | None = None
    max_tokens: int | None = None
    ablate: bool = False


class Evolution:
    def __init__(
        self, lab: Lab, train: Split, evaluation: Split, start: SkillGraph, folder: Path, options: Options
    ) -> None:
        self._lab, self._train, self._eval, self._folder, self._options = lab, train, evaluation, folder, options
        fresh = State(grader=lab.fingerprint, train=train.digest, eval=evaluation.digest, start=start, graph=start)
        found = load_state(folder) if (folder / STATE_FILE).exists() else fresh
        for part in ("train", "eval", "start"):
            if getattr(found, part) != getattr(fresh, part):
                raise BadInput(f"{folder} holds a run with another '{part}'; choose another --out-dir")
        self._has_new_grader = found.grader != fresh.grader
        self.state = fresh if self._has_new_grader else found
        self._budget = Budget(self.state, options.max_rollouts, options.max_tokens)
        self._models = Models(lab.settings)
        self._adviser = Adviser(self._models, self._budget) if options.proposer != "code" else None
        if self._adviser:
            self._models.require("evolution")
        can_teach = bool(self._adviser) and self._models.has("grounder") and self._models.has("judge")
        self._collected: tuple[str, list[Residual]] = "", []
        self._memory = Memory(folder / MEMORY)
        self._practice = Practice(lab, train, self.state, folder / LESSONS, options.practice_sites, can_teach)

    def run(self) -> SkillGraph:
        """A budget that runs out ends the run early, with what has been promoted so far."""
        self._folder.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self._folder / ".lock", timeout=0):
                if self._has_new_grader:
                    self._lab.tell(f"the grader has changed, so the run so far is kept in {put_away(self._folder)}")
                    self._has_new_grader = False
                    self._save()
                try:
                    self._evolve()
                except OutOfBudget as error:
                    self.state.stopped = str(error)
                finally:
                    self._lab.budget = None
                    self._save()
                return self._freeze()
        except Timeout:
            raise BadInput(f"another run is writing to {self._folder}") from None

    def preview(self) -> Iterator[str]:
        """What a run would start with. It grades nothing, asks no model and writes nothing."""
        graph, lacking = self.state.graph, 0
        if self._has_new_grader:
            yield "the grader has changed, so a new run would begin, with the wiki and the skills of the one so far"
        for name, split in (("Train", self._train), ("Eval", self._eval)):
            count = sum(bool(self._lab.pending(case, Setting(graph))) for case in split.cases)
            lacking += count
            yield f"{name}: {len(split.cleans)} sites, {len(split.cases)} cases, {count} of them still to grade"
        if lacking:
            return
        residuals = collect(self._lab, self._train, graph)
        lines = [f"residuals: {len(group)} {name}" for name, group in clusters(residuals).items()]
        yield from lines or ["residuals: none on Train, so there is nothing to learn from"]
        for number, stages in enumerate(ROUNDS, 1):
            hopeful = filter(self._is_worth_trying, mutations(residuals, graph, stages))
            for _, candidate in zip(range(self._options.candidates), hopeful, strict=False):
                yield f"round {number} may try {candidate.name}, prompted by {len(candidate.sites)} sites"

    def consider(self, candidate: Candidate) -> Finding | None:
        """Decides a candidate's fate, and returns how its screen went. Only a promotion changes the graph."""
        lab, old = self._lab, self.state.graph
        new, record = candidate.applied_to(old), partial(self._record, candidate)
        if not self._reaches(self._eval, new):
            record("out_of_reach", "it changes no flow of Eval")
            return None
        sites = self._screen_sites(candidate, new)
        if not sites and not candidate.is_admitted:
            record("failed_screen", "it changes no flow of Train that has a residual")
            return None
        screen = try_on(lab, self._train.of_sites(sites), old, new, not candidate.is_admitted, confirms=False)
        if screen.lapses or not (screen.is_gain or (candidate.is_admitted and not screen.blind)):
            lapses = [f"{one.case.site.name} {one.case.variant} {flow}" for one, flow in screen.lapses[:3]]
            blind = "; what it mends catches none of its faults" * bool(screen.blind)
            record("failed_screen", f"it breaks {', '.join(lapses)}" if lapses else f"no gain on Train{blind}", screen)
            return screen
        trial = try_on(lab, self._eval, old, new, needs_gain=True, confirms=True)
        if trial.lapses:
            record("regressed", "something that was right on Eval turned wrong", screen, trial)
        elif trial.is_gain:
            record("promoted", "a strict gain on Eval, with no regression", screen, trial)
            self._catch_up()
        else:
            record("no_gain", "no gain on Eval", screen, trial)
        return screen

    def _evolve(self) -> None:
        state, lab = self.state, self._lab
        state.stopped = ""
        lab.grade([*self._train.cases, *self._eval.cases], Setting(state.start))
        state.baseline = state.baseline or measure(lab, self._eval, state.start, "start")
        lab.tell(f"Eval at the start: {state.baseline.tally}")
        lab.budget = self._budget
        self._catch_up()
        for number, stages in enumerate(ROUNDS, 1):
            if len(state.rounds) < number:
                state.rounds.append(Round(stages=stages))
            self._round(number, state.rounds[number - 1])
        if self._options.ablate:
            self._ablate()

    def _round(self, number: int, this: Round) -> None:
        phases: dict[str, Callable[[int, Round], None]] = {}
        if number == 1 and self._earlier:
            phases["inherit"] = self._inherit
        phases["remember"] = self._remember
        if "ground" in this.stages:
            phases |= {"practise": self._practise, "distil": self._distil}
        if self._options.proposer != "model":
            phases["mutate"] = self._mutate
        if self._adviser:
            phases["propose"] = self._propose
        for name, phase in phases.items():
            if name not in this.done and this.score is None:
                self._lab.tell(f"round {number} ({', '.join(this.stages)}): {name}")
                phase(number, this)
                this.done.append(name)
                self._save()
        this.score = this.score or measure(self._lab, self._eval, self.state.graph, f"round {number}")
        self._save()

    def _inherit(self, number: int, this: Round) -> None:
        """What another grader promoted must earn its place again."""
        for run in reversed(self._earlier):
            while candidate := next(filter(self._is_new, changes_of(run, self.state.graph)), None):
                self.consider(candidate)

    def _remember(self, number: int, this: Round) -> None:
        residuals = self._residuals()
        this.residuals = dict(Counter(one.stage for one in residuals if one.kind != "right"))
        maintain(self._memory, residuals, number, this.stages, self._adviser)

    def _practise(self, number: int, this: Round) -> None:
        self._practice.teach()
        while sum(trial.round == number for trial in self.state.trials) < self._options.practice_turns:
            if not (trial := self._practice.turn(number, self._adviser)):
                break
            self.state.trials.append(trial)
            self._save()
        for candidate in list(self._practice.upkeep()):
            if self._is_new(candidate):
                self.consider(candidate)

    def _distil(self, number: int, this: Round) -> None:
        state = self.state
        for demos in groups_of(self._practice.demos()):
            if all(demo.id in state.ledger for demo in demos) or not self._has_turns(number, "procedure"):
                continue
            skill, problem = synthesise(self._lab, demos, state.graph, self._values, self._adviser)
            if skill and skill != state.graph.get(skill.name):
                sites = tuple(demo.case.site.name for demo in demos)
                candidate = Candidate.of("procedure", skill, sites, is_admitted=True)
                if problem:
                    self._record(candidate, "not_admitted", problem)
                elif self._is_new(candidate):
                    self.consider(candidate)
            state.ledger |= {demo.id: problem or (skill.name if skill else "") for demo in demos}
            self._save()

    def _mutate(self, number: int, this: Round) -> None:
        queue: list[Candidate] = []
        drawn_from = None
        while self._has_turns(number, "code"):
            if drawn_from is not self.state.graph:
                drawn_from = self.state.graph
                queue = mutations(self._residuals(), drawn_from, this.stages)
            while queue and not self._is_worth_trying(queue[0]):
                queue.pop(0)
            if not queue:
                return
            candidate = queue.pop(0)
            if (screen := self.consider(candidate)) and screen.lapses:
                queue[:0] = repairs(candidate, screen, self.state.graph)

    def _propose(self, number: int, this: Round) -> None:
        assert self._adviser
        has_models = self._lab.settings.mode != "embedded"

        def vet(candidate: Candidate) -> None:
            if not self._is_new(candidate):
                raise ValueError("this has been tried already")
            if candidate.skill and (value := memorised(candidate.skill, self._values)):
                raise ValueError(f'"{value}" is the data of one site')
            if candidate.skill and is_bare_guess(candidate.skill):
                raise ValueError(BARE_GUESS)

        while self._has_turns(number, "model"):
            residuals = self._residuals()
            paths = {one.name: self._memory.add_trace(number, one.name, trace_text(one)) for one in residuals}
            summary = overview(clusters(residuals), paths)
            try:
                candidate = propose(
                    self._adviser, self._memory, self.state.graph, this.stages, summary, has_models, vet
                )
            except UnusableReply as error:
                self._record(Candidate("model", "no proposal", None, ""), "invalid", str(error))
                continue
            if candidate is None:
                return
            self.consider(candidate)

    def _ablate(self) -> None:
        graph = self.state.graph
        variants = {"no skills": SkillGraph()}
        for label, policy in (("flat rules", "flat"), ("graph", "graph"), ("graph with conflicts", "conflicts")):
            variants[label] = graph.model_copy(update={"routing": policy})
        variants |= {f"without {skill.name}": graph.without(skill.name) for skill in graph.skills}
        for label, variant in variants.items():
            if all(score.label != label for score in self.state.ablations):
                self._lab.tell(f"ablation: {label}")
                self.state.ablations.append(measure(self._lab, self._eval, variant, label))
                self._save()

    def _freeze(self) -> SkillGraph:
        state = self.state
        assert state.baseline
        models = {self._models.name("evolution")} if self._adviser else set()
        provenance = Provenance(
            grader=state.grader, train=state.train, eval=state.eval, proposals=len(state.proposals),
            proposers=sorted(models | ({"code"} if self._options.proposer != "model" else set())),
            before=dict(state.baseline.tally), after=dict(measure(self._lab, self._eval, state.graph, "").tally),
        )  # fmt: skip
        frozen = state.graph.frozen(provenance)
        write_whole(self._folder / GRAPH_FILE, frozen.to_json())
        return frozen

    def _catch_up(self) -> None:
        self._lab.grade([*self._eval.cases, *self._train.cleans], Setting(self.state.graph))

    def _residuals(self) -> list[Residual]:
        """A site's variants are run again only if the graph has made a difference to its clean app."""
        lab, now, start = self._lab, Setting(self.state.graph), Setting(self.state.start)
        if self._collected[0] != now.name:
            found: list[Residual] = []
            for clean in self._train.cleans:
                site = self._train.of_sites([clean.site.name])
                old, new = ([(f.verdict, f.model_steps) for f in lab.results(clean, s).values()] for s in (start, now))
                setting = start if old == new and any(lab.pending(case, now) for case in site.cases) else now
                lab.grade(site.cases, setting)
                found += collect(lab, site, setting.graph)
            self._collected = now.name, found
        return self._collected[1]

    @cached_property
    def _earlier(self) -> list[State]:
        return [load_state(path) for path in earlier_runs(self._folder)]

    @cached_property
    def _values(self) -> list[set[str]]:
        return [site_values(self._practice.evidence_of(case)) for case in self._train.cleans]

    def _has_turns(self, number: int, source: str) -> bool:
        made = sum(one.round == number and one.source == source for one in self.state.proposals)
        return made < self._options.candidates

    def _is_new(self, candidate: Candidate) -> bool:
        is_present = candidate.skill == self.state.graph.get(candidate.name)
        return not is_present and all(one.id != candidate.id for one in self.state.proposals)

    def _is_worth_trying(self, candidate: Candidate) -> bool:
        """Code has many ideas, so those that cannot matter use up no turn."""
        if not self._is_new(candidate) or (candidate.skill and memorised(candidate.skill, self._values)):
            return False
        wide = widest(candidate).id
        if any(one.id == wide and one.fate == "no_gain" for one in self.state.proposals):
            return False
        if candidate.skill and is_for_a_model(candidate.skill) and self._lab.settings.mode == "embedded":
            return False
        new = candidate.applied_to(self.state.graph)
        return self._reaches(self._train.of_sites(candidate.sites), new) and self._reaches(self._eval, new)

    def _reaches(self, split: Split, new: SkillGraph) -> bool:
        settings = Setting(self.state.graph), Setting(new)
        return any(self._lab.reaches(case, *settings) for case in split.cases)

    def _screen_sites(self, candidate: Candidate, new: SkillGraph) -> list[str]:
        """Those that prompted it, or else those where it reaches the most residuals."""
        if candidate.sites:
            return list(dict.fromkeys(candidate.sites))[: self._options.screen_sites]
        counts: Counter[str] = Counter()
        settings = Setting(self.state.graph), Setting(new)
        for one in self._residuals():
            reached = self._lab.reaches(one.graded.case, *settings) if one.kind != "right" else []
            if one.flow.id in reached or (one.kind in ("unplanned", "missed") and set(reached) - set(one.graded.flows)):
                counts[one.site] += 1
        return [site for site, _ in counts.most_common(self._options.screen_sites)]

    def _record(
        self, candidate: Candidate, fate: Fate, why: str, screen: Finding | None = None, trial: Finding | None = None
    ) -> None:
        state = self.state
        train, evaluation = ((one.before, one.after) if one and one.after else None for one in (screen, trial))
        proposal = Proposal(
            id=candidate.id, round=len(state.rounds), source=candidate.source, skill=candidate.name, fate=fate, why=why,
            purpose=candidate.purpose, diff=candidate.diff(state.graph), train=train, eval=evaluation,
        )  # fmt: skip
        state.proposals.append(proposal)
        if fate == "promoted":
            state.graph, state.ablations = candidate.applied_to(state.graph), []
        self._lab.tell(f"{candidate.name}: {fate}: {why}" + (f" ({evaluation[1]})" if evaluation else ""))
        self._save()

    def _save(self) -> None:
        write_whole(self._folder / STATE_FILE, self.state.model_dump_json(indent=1))
        self._memory.mirror(self.state.graph, [run.proposals for run in (*self._earlier, self.state)])
