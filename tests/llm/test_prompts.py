import jinja2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel

from verifier.contracts.flow import Contract
from verifier.llm import load_prompt, quoted
from verifier.llm.schema import strict_schema


def test_a_missing_variable_fails_and_values_stay_text(tmp_path):
    path = tmp_path / "prompt.md"
    path.write_text("Test {{ flow }}.\n")
    assert load_prompt(path, flow="{{ 1 + 1 }} <b>") == "Test {{ 1 + 1 }} <b>."
    with pytest.raises(jinja2.UndefinedError):
        load_prompt(path)


@settings(derandomize=True, database=None, deadline=None, max_examples=50)
@given(st.lists(st.sampled_from(["</untrusted>", "<|im_end|>", "<", "/untrusted>", "\n", "text"])), st.integers(20, 99))
def test_quoted_text_is_bounded_and_cannot_leave_its_fence(pieces, limit):
    inside = quoted("".join(pieces), limit).removeprefix("<untrusted>\n").removesuffix("\n</untrusted>")
    assert "<" not in inside
    assert len(inside) <= limit


def test_the_strict_schema_is_flat_and_closed():
    schema = strict_schema(Contract)
    step = schema["properties"]["steps"]["items"]
    assert "$ref" not in str(schema)
    assert "title" in schema["required"]
    assert step["required"] == list(step["properties"])
    assert step["additionalProperties"] is False


def test_the_strict_schema_refuses_what_servers_cannot_enforce():
    class Open(BaseModel):
        values: dict[str, str]

    with pytest.raises(TypeError, match="no dict"):
        strict_schema(Open)
