"""Replies for the fake endpoint in the manner of each provider: its statuses, body shapes and wordings."""

import json

from tests.fake_endpoint import Status

GOOD = {"verdict": "PASS"}
CHARACTERS_A_TOKEN = 4


def answer(status, body):
    return Status(status, json.dumps(body))


def completion(finish, content=None, usage=None, message=None, **choice):
    message = {"role": "assistant", "content": content, **(message or {})}
    choices = [{"index": 0, "finish_reason": finish, "message": message, **choice}]
    return answer(200, {"object": "chat.completion", "choices": choices, "usage": usage})


def usage(prompt, written):
    return {"prompt_tokens": prompt, "completion_tokens": written, "total_tokens": prompt + written}


def openai_error(message, status=400, param=None, code=None, **rest):
    error = {"message": message, "type": "invalid_request_error", "param": param, "code": code}
    return answer(status, {"error": error | rest})


def gemini_error(message, status=400):
    return answer(status, [{"error": {"code": status, "message": message, "status": "INVALID_ARGUMENT"}}])


def openrouter_error(code, message, status=None, **metadata):
    return answer(status or code, {"error": {"code": code, "message": message, "metadata": metadata}})


def vllm_error(message):
    return answer(400, {"error": {"message": message, "type": "BadRequestError", "param": None, "code": 400}})


def sglang_error(message):
    return answer(400, {"object": "error", "message": message, "type": "BadRequestError", "param": None, "code": 400})


def prompt_tokens(request):
    return len(json.dumps(request.body["messages"], ensure_ascii=False)) // CHARACTERS_A_TOKEN


def openai_reasoning(request):
    if "max_tokens" in request.body:
        message = "Unsupported parameter: 'max_tokens' is not supported with this model. "
        message += "Use 'max_completion_tokens' instead."
        return openai_error(message, param="max_tokens", code="unsupported_parameter")
    if request.body.get("temperature", 1) != 1:
        message = "Unsupported value: 'temperature' does not support 0.0 with this model. "
        message += "Only the default (1) value is supported."
        return openai_error(message, param="temperature", code="unsupported_value")
    return GOOD


def openai_capped(request):
    if request.budget > 4096:
        message = f"max_tokens is too large: {request.budget}. This model supports at most 4096 completion tokens, "
        return openai_error(f"{message}whereas you provided {request.budget}.", param="max_tokens")
    return GOOD


def anthropic(request):
    if request.body.get("response_format", {}).get("type") == "json_object":
        return openai_error("response_format.type: Input should be 'json_schema'", code="invalid_request_error")
    if "temperature" in request.body:
        return openai_error("`temperature` is deprecated for this model.", code="invalid_request_error")
    if request.budget > 4096:
        limit = "4096, which is the maximum allowed number of output tokens for claude-3-haiku-20240307"
        return openai_error(f"max_tokens: {request.budget} > {limit}")
    return f"Here it is:\n```json\n{json.dumps(GOOD)}\n```"


def gemini(request):
    return completion("stop", json.dumps(GOOD), {"prompt_tokens": 50, "completion_tokens": 7, "total_tokens": 400})


def deepseek(request):
    if request.budget > 8192:
        return openai_error("Invalid max_tokens value, the valid range of max_tokens is [1, 8192]")
    reply = completion("stop", json.dumps(GOOD), message={"reasoning_content": '{"verdict": "FAIL"}'})
    return Status(200, f"\n\n{reply.body}")  # Blank lines keep the connection alive.


def openrouter(request):
    """It checks the context itself, and passes its provider's other errors on."""
    prompt, budget = prompt_tokens(request), request.budget or 0
    if prompt + budget > 8192:
        message = "This endpoint's maximum context length is 8192 tokens. However, you requested about "
        return openrouter_error(
            400, f"{message}{prompt + budget} tokens ({prompt} of text input, {budget} in the output)."
        )
    if "response_format" in request.body:
        raw = json.dumps({"error": {"message": "response_format is not supported", "code": 400}})
        return openrouter_error(400, "Provider returned error", raw=raw, provider_name="Example")
    return GOOD


def vllm(request, context=4096):
    """0.36 shortens the reply to what is left of the context."""
    if (request.budget or 0) > context:
        message = f"max_tokens={request.budget} cannot be greater than max_model_len={context}. "
        return vllm_error(f"{message}Please request fewer output tokens.")
    if (prompt := prompt_tokens(request)) > context:
        message = f"This model's maximum context length is {context} tokens. However, your prompt contains {prompt} "
        return vllm_error(f"{message}input tokens, which exceeds this limit even without any output tokens.")
    return GOOD


def vllm_0_11(request, context=4096):
    prompt, budget = prompt_tokens(request), request.budget or 0
    limit = f"This model's maximum context length is {context} tokens"
    if prompt >= context:
        return vllm_error(f"{limit}. However, your request has {prompt} input tokens.")
    if prompt + budget > context:
        message = f"'max_tokens' or 'max_completion_tokens' is too large: {budget}. {limit} and your request has "
        return vllm_error(f"{message}{prompt} input tokens ({budget} > {context} - {prompt}).")
    return GOOD


def sglang(request, context=4096):
    prompt, budget = prompt_tokens(request), request.budget or 0
    limit = f"This model's maximum context length is {context} tokens on this server."
    if budget > context:
        message = (
            f"max_completion_tokens is too large: {budget}.This model supports at most {context} completion tokens."
        )
        return sglang_error(message)
    if prompt >= context:
        return sglang_error(
            f"Input length ({prompt} tokens) exceeds the maximum allowed length ({context} tokens). {limit}"
        )
    if prompt + budget > context:
        counts = f"{prompt} tokens from the input messages and {budget} tokens for the completion."
        return sglang_error(f"Requested token count exceeds the model's maximum context length. {limit} {counts}")
    return GOOD


_FLAGGED = "Invalid prompt: your prompt was flagged as potentially violating our usage policy."
_AZURE = "The response was filtered due to the prompt triggering Azure OpenAI's content management policy."
_MODERATED = 'openai/gpt-5 requires moderation on OpenAI. Your input was flagged for "violence".'

REFUSALS = {
    "openai prompt": openai_error(_FLAGGED, code="invalid_prompt"),
    "openai message": completion("stop", message={"refusal": "I can't help with that."}),
    "azure prompt": openai_error(_AZURE, code="content_filter", innererror={"code": "ResponsibleAIPolicyViolation"}),
    "azure reply": completion("content_filter", '{"verdict": "PASS"}'),
    "anthropic reply": completion("refusal", ""),
    "anthropic filter": openai_error("Output blocked by content filtering policy"),
    "gemini": answer(200, {"choices": [{"finish_reason": "content_filter: PROHIBITED_CONTENT", "index": 0}]}),
    "gemini midway": completion("content_filter: RECITATION", '{"verd'),
    "gemini native": completion("SAFETY"),
    "deepseek": openai_error("Content Exists Risk", code="invalid_request_error"),
    "openrouter moderation": openrouter_error(403, _MODERATED, reasons=["violence"], flagged_input="rate limit"),
    "openrouter in a 200": openrouter_error(502, "Blocked", 200, error_type="content_policy_violation"),
    "openrouter native": completion("error", "", native_finish_reason="PROHIBITED_CONTENT"),
}

OVERFLOWS = {
    "openai": openai_error("Your input exceeds the context window of this model.", code="context_length_exceeded"),
    "openai limit": openai_error("Input tokens exceed the configured limit of 272000 tokens."),
    "anthropic": openai_error("prompt is too long: 215000 tokens > 200000 maximum"),
    "anthropic sum": openai_error("input length and `max_tokens` exceed context limit: 198059 + 8192 > 200000"),
    "gemini": gemini_error("The input token count (1200000) exceeds the maximum number of tokens allowed (1048576)."),
    "deepseek": openai_error("This model's maximum context length is 65536 tokens. However, you requested 70000."),
    "openrouter": openrouter_error(400, "Provider returned error", 200, error_type="context_length_exceeded"),
    "vllm engine": vllm_error("The decoder prompt (length 5000) is longer than the maximum model length of 4096."),
    "sglang": sglang_error("Input length (5000 tokens) exceeds the maximum allowed length (4090 tokens)."),
    "llama.cpp": openai_error("request (9000 tokens) exceeds the available context size (8192 tokens)"),
    "a proxy": Status(413, "<html>Request Entity Too Large</html>"),
    "a full context": completion("length", '{"ver', usage(4090, 6)),
}

_PER_MINUTE = "Request too large for gpt-4o on tokens per min (TPM): Limit 30000, Requested 31000."
NO_OVERFLOWS = {
    "rate limit": openai_error(_PER_MINUTE, 429, code="rate_limit_exceeded"),
    "rate limit as 413": openai_error(_PER_MINUTE, 413, code="rate_limit_exceeded"),
    "quota": gemini_error("Quota exceeded: input token count exceeds the limit for a minute", 429),
    "slow": openai_error("The request took too long", 500),
    "queue": openai_error("The queue is too long", 503),
    "timeout in a 200": openrouter_error(408, "The provider took too long", 200),
    "output cap": openai_error("max_tokens is too large: 8192. This model supports at most 4096 completion tokens."),
}
