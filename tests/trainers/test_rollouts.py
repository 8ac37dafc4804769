"""The salt and the text that each hook sends. test_verl.py and test_trl.py ask the same of the real trainers."""

import asyncio
import pickle
import re
import time
from types import SimpleNamespace

import numpy
import pytest

from reward_server.client import RewardError
from reward_server.trainers.reasoning import Tokens, opening_tag, whole_reply
from reward_server.trainers.trl import make_reward_function
from reward_server.trainers.verl import compute_score
from tests.service.scripted import Scripted, refuse
from tests.service.sites import REQUIREMENT
from verifier.intake.thinking import without_thinking

OPEN, CLOSED = "<|assistant|>\n<think>\n", "<|assistant|>\n<think>\n\n</think>\n\n"
MARKS = ["<think>", "</think>", "[THINK]", "[/THINK]", "<|channel>", "<channel|>", "<|channel|>", "<|message|>"]
CONTROL = ["<|assistant|>", "<|end|>"]


class Tokenizer:
    """A token for each mark, and for each other character."""

    def __init__(self, special=()):
        self.special = {*CONTROL, *special}

    def encode(self, text):
        names = re.findall("|".join([*map(re.escape, MARKS + CONTROL), "."]), text, re.DOTALL)
        return [ord(name) if len(name) == 1 else -1 - (MARKS + CONTROL).index(name) for name in names]

    def convert_ids_to_tokens(self, ids):
        return [chr(number) if number >= 0 else (MARKS + CONTROL)[-1 - number] for number in ids]

    def decode(self, ids, skip_special_tokens):
        names = self.convert_ids_to_tokens(ids)
        return "".join(name for name in names if not (skip_special_tokens and name in self.special))

    def apply_chat_template(self, messages, enable_thinking=True, **_):
        return messages[-1]["content"] + (OPEN if enable_thinking else CLOSED)


@pytest.fixture
def server():
    with Scripted() as server:
        yield server


def answers(server):
    return sorted(without_thinking(request.response).strip() for request in server.requests)


@pytest.mark.parametrize("special", [(), MARKS], ids=["plain tags", "special tags"])
@pytest.mark.parametrize(
    ("prompt", "written", "answer"),
    [
        (OPEN, "DRAFT", ""),
        (OPEN, "DRAFT</think>SITE<|end|>", "SITE"),
        (OPEN, "<think>DRAFT</think>SITE", "SITE"),
        (CLOSED, "SITE<|end|>", "SITE"),
        ("Reason in <think> tags.<|assistant|>", "SITE", "SITE"),
        ("<|assistant|>", "<think>DRAFT", ""),
        ("<|assistant|>", "<think>DRAFT</think>SITE", "SITE"),
        ("<|assistant|>", "[THINK]DRAFT", ""),
        ("<|assistant|>[THINK]", "DRAFT[/THINK]SITE", "SITE"),
        ("<|assistant|>", "<|channel>thought\nDRAFT<channel|>SITE", "SITE"),
        ("<|assistant|>", "<|channel|>analysis<|message|>DRAFT", ""),
        ("", "<|channel|>analysis<|message|>DRAFT<|end|>assistant<|channel|>final<|message|>SITE", "final\nSITE"),
    ],
)
def test_only_what_follows_the_reasoning_is_graded(prompt, written, answer, special):
    tokenizer = Tokenizer(special)
    tokens = Tokens(tokenizer, tokenizer.encode(written))
    assert without_thinking(whole_reply(tokens.plain(), opening_tag(prompt, None), tokens)) == answer


def test_an_answer_that_the_caller_has_cut_out_is_kept_unless_there_is_none():
    tokenizer = Tokenizer()
    assert whole_reply("SITE", "<think>", Tokens(tokenizer, tokenizer.encode("DRAFT</think>SITE"))) == "SITE"
    assert whole_reply("DRAFT", "<think>", Tokens(tokenizer, tokenizer.encode("So: DRAFT"))) == "<think>So: DRAFT"


def test_the_callers_word_beats_the_prompt():
    assert (opening_tag(OPEN, False), opening_tag(CLOSED, True)) == ("", "<think>")


class Manager:
    """Passes what VERL's stock managers do."""

    tokenizer = Tokenizer()

    async def run_single(self, data, target, extra_info):
        text = self.tokenizer.decode(data.batch["responses"][-1], skip_special_tokens=True)
        return await compute_score("", text, REQUIREMENT, extra_info, target=target)


def through_a_manager(server, columns, extra_info):
    prompt, reply = Manager.tokenizer.encode(OPEN), Manager.tokenizer.encode("DRAFT")
    tensors = {"prompts": prompt, "responses": reply, "attention_mask": [1] * len(prompt + reply)}
    batch, columns = ({name: numpy.array([value]) for name, value in part.items()} for part in (tensors, columns))
    asyncio.run(Manager().run_single(SimpleNamespace(batch=batch, non_tensor_batch=columns), server.target, extra_info))
    return server.requests[-1].salt


def test_a_stock_managers_rollout_is_salted_by_its_group_and_not_by_the_weights(server):
    assert through_a_manager(server, {"global_steps": 0, "uid": "a"}, {"global_steps": 5}) == "0"
    assert through_a_manager(server, {"uid": "a"}, {"global_steps": 5}) == "a"
    assert through_a_manager(server, {"uid": "b"}, {}) == "b"
    assert answers(server) == [""] * 3


def test_with_no_step_at_all_the_salt_is_the_hour(server, monkeypatch):
    gmtime = time.gmtime
    for seconds, extra_info in [(0, None), (3599, {"global_steps": None}), (3600, {}), (3600, {"global_steps": 0})]:
        monkeypatch.setattr("time.gmtime", lambda *_, seconds=seconds: gmtime(seconds))
        asyncio.run(compute_score("", "SITE", REQUIREMENT, extra_info, target=server.target))
    assert [request.salt for request in server.requests] == ["1970-01-01T00Z"] * 2 + ["1970-01-01T01Z", "0"]


class Trainer:
    """Calls as GRPOTrainer does."""

    num_generations, num_generations_eval = 3, 2

    def __init__(self, ddp_timeout=1800, training=True, **chat_template_kwargs):
        self.state, self.args = SimpleNamespace(global_step=3), SimpleNamespace(ddp_timeout=ddp_timeout)
        self.accelerator = SimpleNamespace(num_processes=1, process_index=0)
        self.model = SimpleNamespace(training=training)
        self.processing_class, self.chat_template_kwargs = Tokenizer(), chat_template_kwargs

    def rewards(self, function, replies):
        return function(**batch(replies), trainer_state=self.state)


def batch(replies):
    return {
        "prompts": [[{"role": "user", "content": REQUIREMENT}]] * len(replies),
        "completions": [[{"role": "assistant", "content": reply}] for reply in replies],
        "completion_ids": [Tokenizer().encode(reply) for reply in replies],
    }


def test_the_trl_function_reads_the_trainers_template_and_step(server):
    function = make_reward_function(server.target)
    Trainer().rewards(function, ["DRAFT", "DRAFT</think>ONE"])
    Trainer(enable_thinking=False).rewards(function, ["TWO"])
    assert answers(server) == ["", "ONE", "TWO"]
    assert {request.salt for request in server.requests} == {"3"}


@pytest.mark.parametrize("options", [{"tokenizer": Tokenizer()}, {"starts_in_reasoning": True}])
def test_the_trl_function_serves_the_async_trainer(server, options):
    function = pickle.loads(pickle.dumps(make_reward_function(server.target, token="secret", **options)))
    assert function.__name__ == "webgrader"
    assert "secret" not in repr(function)
    group = batch(["DRAFT", "DRAFT</think>SITE"])
    group["completions"][1] = [{"role": "assistant", "reasoning_content": "DRAFT", "content": "SITE"}]
    assert function(**group) == function(**group) == [1, 1]
    assert answers(server) == ["", "", "SITE", "SITE"]
    first, second, third, fourth = (request.salt for request in server.requests)
    assert first == second != third == fourth


def by_its_text(request, context):
    if request.response in ("incomplete", "untestable"):
        refuse(context, "UNAVAILABLE" if request.response == "incomplete" else "INVALID_ARGUMENT", request.response)
    if request.response == "wrong":
        refuse(context, "INVALID_ARGUMENT", "")
    return float(request.response)


def test_a_skipped_rollout_gets_its_groups_mean_and_an_untestable_group_nothing(server):
    server.answer = by_its_text
    function = make_reward_function(server.target, skip_incomplete=True, retries=0)
    replies = ["1", "incomplete", "4", "5", "5", "incomplete", *["untestable"] * 3]
    assert Trainer(enable_thinking=False).rewards(function, replies) == [1, 2.5, 4, 5, 5, 5, None, None, None]
    assert Trainer(training=False, enable_thinking=False).rewards(function, replies[:4]) == [1, 1, 4, 5]
    assert function(**batch(replies[:3])) == [1, 2.5, 4]


@pytest.mark.parametrize(("skips", "reply"), [(False, "incomplete"), (False, "untestable"), (True, "wrong")])
def test_what_may_not_be_skipped_raises(server, skips, reply):
    server.answer = by_its_text
    with pytest.raises(RewardError, match="scripted"):
        make_reward_function(server.target, skip_incomplete=skips, retries=0)(**batch(["1", reply]))


def test_skipping_is_refused_where_the_rest_of_a_group_cannot_be_seen(server, monkeypatch):
    server.answer = by_its_text
    monkeypatch.setattr("reward_server.trainers.trl._is_distributed", lambda: True)
    with pytest.raises(RewardError, match="span processes"):
        make_reward_function(server.target, skip_incomplete=True, retries=0)(**batch(["1", "incomplete"]))


def test_the_trl_functions_deadline_comes_before_the_other_processes(server):
    function = make_reward_function(server.target)
    function(**batch(["SITE"]))
    Trainer(ddp_timeout=600).rewards(function, ["SITE"])
    Trainer(ddp_timeout=7200).rewards(function, ["SITE"])
    default, short, long = server.seconds_allowed
    assert short < 600 < default < 1800 < long < 7200
