"""How near two phrases are in meaning, and whether a passage is about a topic, by stems and a small embedding."""

import os
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from verifier.errors import Unavailable
from verifier.language.filler import is_filler
from verifier.language.words import content_stems

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
FILES = ("onnx/model.onnx", "tokenizer.json")
# Cosines of this model: unrelated nouns fall below the first, near synonyms reach the second.
UNRELATED, SYNONYM = 0.25, 0.75
# A passage lies further from its topic than a synonym does. Halfway between these is the line.
OFF_TOPIC, ON_TOPIC = 0.04, 0.4
RIVAL = 0.15  # Any passage may be this near to a rival topic by chance.


def model_folder(home: Path) -> Path:
    return home / "models" / "all-MiniLM-L6-v2"


def install_word_model(home: Path) -> None:
    from huggingface_hub import hf_hub_download

    for name in FILES:
        if not (model_folder(home) / name).exists():
            try:
                hf_hub_download(REPOSITORY, name, local_dir=model_folder(home))
            except Exception as error:
                raise Unavailable(
                    f"could not download {name} of {REPOSITORY} to {model_folder(home)}: {error}"
                ) from None


def shared_stems(wanted: str, said: str) -> float:
    """1 for the same words. The head noun counts most, and words to spare cost a little."""
    want, have = content_stems(wanted), set(content_stems(said))
    if not want or not have:
        return 0.0
    weights = dict.fromkeys(want, 1.0) | {want[-1]: 1.3}
    covered = sum(weight for stem, weight in weights.items() if stem in have) / sum(weights.values())
    spare = len(have - set(want))
    return float(covered**0.6 * max(0.6, 1 - 0.07 * spare))


class Meaning:
    def __init__(self, home: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Else importing it starts an uploader.
        import onnxruntime
        from tokenizers import Tokenizer

        model, vocabulary = (model_folder(home) / name for name in FILES)
        if not (model.exists() and vocabulary.exists()):
            raise Unavailable("the word model is not installed; run `webgrader setup`")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        onnxruntime.disable_telemetry_events()
        self._session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(vocabulary))
        self._tokenizer.no_padding()
        self._vector = lru_cache(maxsize=20_000)(self._embed)

    def nearness(self, wanted: str, said: str) -> float:
        """From 0 to 1. Only shared words reach 1."""
        shared = shared_stems(wanted, said)
        if shared >= 0.85 or not content_stems(said) or not content_stems(wanted) or len(said) > 80:
            return shared
        cosine = self._cosine(wanted, said)
        return round(max(shared, min(0.85, 0.85 * (cosine - UNRELATED) / (SYNONYM - UNRELATED))), 2)

    def aboutness(self, topic: str, text: str, rather_than: str = "") -> float:
        """From 0 to 1: how much an English passage bears on a phrase or a requirement. From 0.5 up, it does.

        Filler gets 0, and being about `rather_than` counts against it. The model reads about 100 words of each.
        """
        if not content_stems(topic) or not content_stems(text) or is_filler(text):
            return 0.0
        cosine = self._cosine(topic, text)
        if rather_than:
            cosine -= max(0.0, self._cosine(rather_than, text) - RIVAL)
        return round(min(1.0, max(0.0, (cosine - OFF_TOPIC) / (ON_TOPIC - OFF_TOPIC))), 2)

    def _cosine(self, one: str, other: str) -> float:
        return float(self._vector(one.lower()) @ self._vector(other.lower()))

    def _embed(self, text: str) -> NDArray[np.float32]:
        """One text at a time: padding in a batch would let its neighbours move the last digits."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), dtype=np.float32)


@cache
def load_meaning(home: Path) -> Meaning:
    return Meaning(home)
