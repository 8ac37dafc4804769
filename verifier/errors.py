"""Errors, named after whose fault they are."""

from verifier.contracts.result import ReasonCode


class WebgraderError(Exception):
    """The root of our errors. The command line prints its message with no traceback."""


class BadInput(WebgraderError):
    """The caller's file, flag or setting is wrong. The message names it and the remedy."""


class Untestable(BadInput):
    """The plan tests none of what the requirement asks for, so no site can have a reward for it."""


class SiteFault(WebgraderError):
    """The site's doing, so it earns FAIL."""

    def __init__(self, code: ReasonCode, detail: str) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return self.detail


class Unavailable(WebgraderError):
    """Our failure (endpoint, sandbox, toolchain, deadline): the job is incomplete and has no reward."""


class UnusableReply(WebgraderError):
    """A model gave no answer that can be used, even when asked once more. `code` says in which way."""

    def __init__(self, detail: str, code: ReasonCode = "model_output_malformed") -> None:
        super().__init__(detail)
        self.code = code


class UnclearFault(WebgraderError):
    """Trouble that may be ours or the site's. The site gets `code` if `blame.retried` shows it to be the site's."""

    def __init__(self, detail: str, code: ReasonCode = "page_crashed") -> None:
        super().__init__(detail)
        self.code = code
