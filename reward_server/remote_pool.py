"""A running server as a pool for `run_batch`."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from reward_server.client import Client, RewardError
from reward_server.folders import unzip_folder
from reward_server.wire import request_for, result_from
from verifier.contracts.job import Job
from verifier.contracts.result import Result
from verifier.errors import BadInput, Unavailable, Untestable
from verifier.intake import pack


class RemotePool:
    """Pins the fingerprint that it first sees, so that a restart with other settings cannot mix graders in a run."""

    def __init__(self, target: str, size: int | None = None, **client_options: Any) -> None:
        try:
            with Client(target, timeout=60, **client_options) as client:
                self._server = client.describe(wait=False)
        except RewardError as error:
            raise Unavailable(f"cannot use the server: {error}") from None
        except (OSError, ValueError) as error:
            raise BadInput(f"--server: {error}") from None
        self.fingerprint: str = self._server.fingerprint
        if (pinned := client_options.get("fingerprint")) and pinned != self.fingerprint:
            raise BadInput(f"the fingerprint of {target} is {self.fingerprint}, not {pinned}")
        self.size: int = size or max(1, self._server.workers)
        self._target = target
        self._options = client_options | {"fingerprint": self.fingerprint, "max_concurrency": self.size}

    def __enter__(self) -> "RemotePool":
        self._life = ExitStack()
        self._threads = ThreadPoolExecutor(self.size)
        self._life.callback(self._threads.shutdown, cancel_futures=True)
        self._client = self._life.enter_context(Client(self._target, **self._options))
        return self

    def __exit__(self, *_: object) -> None:
        self._life.close()

    def submit(self, job: Job, evidence_dir: Path | None) -> Future[Result]:
        return self._threads.submit(self._grade, job, evidence_dir)

    def _grade(self, job: Job, evidence_dir: Path | None) -> Result:
        try:
            reply = self._client.score(request_for(pack(job), include_evidence=evidence_dir is not None))
        except RewardError as error:
            if error.code == "INVALID_ARGUMENT":
                raise (Untestable if error.reason == "untestable" else BadInput)(error.message) from None
            fields = {"error": str(error), "mode": self._server.mode, "fingerprint": self.fingerprint}
            return Result.model_validate({"page_id": job.page_id, "status": "incomplete", **fields})
        if evidence_dir:
            unzip_folder(reply.evidence, evidence_dir)
        return result_from(reply)
