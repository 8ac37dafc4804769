"""What a grading returns."""

from typing import Literal, get_args

from pydantic import Field

from verifier.contracts.base import Model, digest
from verifier.reward import functional_score, reward, weighted_share

Mode = Literal["embedded", "hybrid", "model"]
Verdict = Literal["PASS", "FAIL", "INCONCLUSIVE"]
StageStatus = Literal["ok", "failed", "not_run"]

# A flow that FAILs with one of these met a limit of ours, so the site may be better than its score.
LimitCode = Literal[
    "package_missing",
    "needs_server",
    "control_not_found",  # by code alone
    "page_unreadable",
    "replay_failed",
    "sign_in_failed",
    "role_not_reached",
    "model_out_of_turns",
    "model_out_of_tokens",
    "model_declined",
    "model_output_malformed",
    "unverified",  # nothing showed whether the claim holds; one that is taken for granted may PASS with this code
]
ReasonCode = Literal[
    "passed",
    # FAIL, for every flow of the site
    "no_project",
    "project_refused",
    "build_failed",
    "renders_nothing",
    # FAIL
    "control_absent",  # a model looked too
    "action_impossible",
    "postcondition_false",
    "obligation_unmet",  # a skill demanded evidence that was not there
    "page_hung",
    "page_crashed",
    "limit_exceeded",
    LimitCode,
    # INCONCLUSIVE
    "not_planned",
    "needs_model",
    "browser_fault",  # in results of version 1 only
]
LIMIT_CODES: frozenset[str] = frozenset(get_args(LimitCode))


class FlowResult(Model):
    id: str
    title: str = ""
    feature: str = Field("", description="The id of the flow whose feature this one follows up, if there is one.")
    weight: float
    verdict: Verdict
    code: ReasonCode
    reason: str
    cites: list[str] = Field([], description="Ids of the observations that the verdict rests on.")
    reached_target: bool = False
    judged_by: Literal["code", "model"] = "code"
    model_steps: int = Field(0, description="Steps on which a model was asked, or in `embedded` would be.")
    skills: list[str] = Field([], description="The skills that fired.")


class AppearancePart(Model):
    name: str
    score: float = Field(ge=0, le=1)
    weight: float
    detail: str = ""


class Appearance(Model):
    score: float = Field(ge=0, le=5)
    method: Literal["measured", "vision_model"]
    parts: list[AppearancePart] = []
    screenshots: list[str] = Field([], description="Paths inside the rollout's evidence folder.")


class GraderInfo(Model):
    """Everything that can change a reward."""

    mode: Mode
    parts: dict[str, str] = Field(description="Versions or hashes of code, models, prompts, toolchain and browser.")

    @property
    def fingerprint(self) -> str:
        return digest(self.mode, *(f"{name}={value}" for name, value in sorted(self.parts.items())))


class Result(Model):
    version: Literal[1, 2, 3] = 3
    page_id: str
    status: Literal["complete", "incomplete"]
    reward: float | None = None
    functional: float | None = None
    appearance: float | None = None
    unverified: float | None = Field(None, description="The share of I's weight that rests on a limit of ours.")
    flows: list[FlowResult] = []
    error: str = Field("", description="Why the job is incomplete.")
    build: StageStatus = "not_run"
    render: StageStatus = "not_run"
    appearance_detail: Appearance | None = None
    missing: list[str] = Field([], description="Packages and remote files that the site asked for and did not get.")
    notes: list[str] = []
    coverage: float = Field(0, description="The share of the requirement that the plan tests.")
    uncovered: list[str] = []
    mode: Mode = "embedded"
    fingerprint: str = ""
    input_digest: str = Field("", description="Names the job's content, so that a resumed run notices a change.")
    seconds: float = 0
    timings: dict[str, float] = Field({}, description="Seconds by stage.")
    model_tokens: int = Field(0, description="Tokens of all roles, with cached replies at full price.")
    tokens_by_role: dict[str, int] = {}
    evidence: str = Field("", description="The rollout's evidence folder, relative to the results file.")

    def add_up(self, functional_weight: float, appearance_weight: float) -> None:
        """Fills in the figures from the flows and the appearance."""
        self.functional = functional_score((flow.weight, flow.verdict) for flow in self.flows)
        decided = (flow for flow in self.flows if flow.verdict != "INCONCLUSIVE")
        self.unverified = weighted_share((flow.weight, flow.code in LIMIT_CODES) for flow in decided)
        self.appearance = self.appearance_detail.score if self.appearance_detail else 0.0
        self.reward = reward(self.functional, self.appearance, functional_weight, appearance_weight)
