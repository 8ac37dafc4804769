"""Prometheus metrics. Trainers log little about rewards, so this is where a run is watched."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Counter, Histogram, Info, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from reward_server.cluster.scheduler import Outcome, Scheduler

_SECONDS = (0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 25, 60, 120, 300, 600, 1800)
_OUT_OF_FIVE = [half / 2 for half in range(11)]
_OUT_OF_ONE = [tenth / 10 for tenth in range(11)]


class Metrics:
    def __init__(self, scheduler: Scheduler) -> None:
        self.registry = registry = CollectorRegistry()
        registry.register(_Load(scheduler))
        ProcessCollector(registry=registry)
        info = scheduler.fleet.blueprint.info
        Info("webgrader", "The grader", registry=registry).info({"fingerprint": info.fingerprint, "mode": info.mode})

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"webgrader_{name}", meaning, labels, registry=registry)

        def histogram(name: str, meaning: str, buckets: list[float] | tuple[float, ...], *labels: str) -> Histogram:
            return Histogram(f"webgrader_{name}", meaning, labels, buckets=buckets, registry=registry)

        self._requests = counter("requests", "Requests by gRPC status", "code")
        self._shared = counter("shared_requests", "Requests that joined an equal one")
        self._sites = counter("sites", "Rewards by build and render status", "build", "render")
        self._flows = counter("flows", "Flows by verdict and reason code", "verdict", "code")
        self._tokens = counter("model_tokens", "Model tokens by role", "role")
        self._reward = histogram("reward", "R", _OUT_OF_FIVE)
        self._functional = histogram("functional", "I", _OUT_OF_ONE)
        self._appearance = histogram("appearance", "A", _OUT_OF_FIVE)
        self._request_seconds = histogram("request_seconds", "From arrival to answer", _SECONDS)
        self._queue_seconds = histogram("queue_seconds", "The wait for a plan and a worker", _SECONDS)
        self._stage_seconds = histogram("stage_seconds", "Grading time by stage", _SECONDS, "stage")

    def count_request(self, code: str, seconds: float) -> None:
        self._requests.labels(code).inc()
        self._request_seconds.observe(seconds)

    def count_reward(self, outcome: Outcome) -> None:
        result = outcome.result
        self._reward.observe(result.reward or 0)
        self._functional.observe(result.functional or 0)
        self._appearance.observe(result.appearance or 0)
        self._queue_seconds.observe(outcome.queue_seconds)
        self._sites.labels(result.build, result.render).inc()
        for flow in result.flows:
            self._flows.labels(flow.verdict, flow.code).inc()
        if outcome.shared:  # Its time and tokens were spent once.
            self._shared.inc()
            return
        for stage, seconds in result.timings.items():
            self._stage_seconds.labels(stage).observe(seconds)
        for role, tokens in result.tokens_by_role.items():
            self._tokens.labels(role).inc(tokens)


class _Load(Collector):
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler

    def collect(self) -> Iterator[Metric]:
        fleet = self._scheduler.fleet
        yield GaugeMetricFamily("webgrader_workers", "Workers that are ready", fleet.workers)
        yield GaugeMetricFamily("webgrader_running_jobs", "Jobs on a worker", fleet.running)
        yield GaugeMetricFamily("webgrader_queued_jobs", "Jobs waiting for a plan or a worker", self._scheduler.queued)
        yield CounterMetricFamily("webgrader_planner_tokens", "Once for each plan", self._scheduler.planner_tokens)
        events = CounterMetricFamily("webgrader_worker_events", "What happened to workers", labels=["event"])
        for event, count in list(fleet.events.items()):
            events.add_metric([event], count)
        yield events
