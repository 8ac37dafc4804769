"""What the steps of one rollout share."""

from dataclasses import dataclass

from verifier.grounder.crawl import Atlas
from verifier.grounder.driver import Driver
from verifier.grounder.probes import Probes
from verifier.grounder.recorder import Recorder
from verifier.language.meaning import Meaning


@dataclass(frozen=True)
class Scene:
    driver: Driver
    recorder: Recorder
    atlas: Atlas
    meaning: Meaning
    probes: Probes
    main_subject: str
