from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class StageStatus(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    STAGE_STATUS_UNSPECIFIED: _ClassVar[StageStatus]
    STAGE_STATUS_OK: _ClassVar[StageStatus]
    STAGE_STATUS_FAILED: _ClassVar[StageStatus]
    STAGE_STATUS_NOT_RUN: _ClassVar[StageStatus]

class Verdict(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    VERDICT_UNSPECIFIED: _ClassVar[Verdict]
    VERDICT_PASS: _ClassVar[Verdict]
    VERDICT_FAIL: _ClassVar[Verdict]
    VERDICT_INCONCLUSIVE: _ClassVar[Verdict]
STAGE_STATUS_UNSPECIFIED: StageStatus
STAGE_STATUS_OK: StageStatus
STAGE_STATUS_FAILED: StageStatus
STAGE_STATUS_NOT_RUN: StageStatus
VERDICT_UNSPECIFIED: Verdict
VERDICT_PASS: Verdict
VERDICT_FAIL: Verdict
VERDICT_INCONCLUSIVE: Verdict

class ScoreRequest(_message.Message):
    __slots__ = ("requirement", "response", "archive", "plan_json", "checklist", "now", "salt", "fingerprint", "page_id", "include_evidence")
    REQUIREMENT_FIELD_NUMBER: _ClassVar[int]
    RESPONSE_FIELD_NUMBER: _ClassVar[int]
    ARCHIVE_FIELD_NUMBER: _ClassVar[int]
    PLAN_JSON_FIELD_NUMBER: _ClassVar[int]
    CHECKLIST_FIELD_NUMBER: _ClassVar[int]
    NOW_FIELD_NUMBER: _ClassVar[int]
    SALT_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    PAGE_ID_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_EVIDENCE_FIELD_NUMBER: _ClassVar[int]
    requirement: str
    response: str
    archive: bytes
    plan_json: str
    checklist: _containers.RepeatedScalarFieldContainer[str]
    now: str
    salt: str
    fingerprint: str
    page_id: str
    include_evidence: bool
    def __init__(self, requirement: _Optional[str] = ..., response: _Optional[str] = ..., archive: _Optional[bytes] = ..., plan_json: _Optional[str] = ..., checklist: _Optional[_Iterable[str]] = ..., now: _Optional[str] = ..., salt: _Optional[str] = ..., fingerprint: _Optional[str] = ..., page_id: _Optional[str] = ..., include_evidence: bool = ...) -> None: ...

class Flow(_message.Message):
    __slots__ = ("id", "title", "weight", "verdict", "code", "reason", "feature")
    ID_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    FEATURE_FIELD_NUMBER: _ClassVar[int]
    id: str
    title: str
    weight: float
    verdict: Verdict
    code: str
    reason: str
    feature: str
    def __init__(self, id: _Optional[str] = ..., title: _Optional[str] = ..., weight: _Optional[float] = ..., verdict: _Optional[_Union[Verdict, str]] = ..., code: _Optional[str] = ..., reason: _Optional[str] = ..., feature: _Optional[str] = ...) -> None: ...

class ScoreReply(_message.Message):
    __slots__ = ("request_id", "page_id", "reward", "functional", "appearance", "build", "render", "flows", "fingerprint", "seconds", "queue_seconds", "timings", "model_tokens", "tokens_by_role", "shared", "result_json", "evidence", "unverified")
    class TimingsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: float
        def __init__(self, key: _Optional[str] = ..., value: _Optional[float] = ...) -> None: ...
    class TokensByRoleEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    PAGE_ID_FIELD_NUMBER: _ClassVar[int]
    REWARD_FIELD_NUMBER: _ClassVar[int]
    FUNCTIONAL_FIELD_NUMBER: _ClassVar[int]
    APPEARANCE_FIELD_NUMBER: _ClassVar[int]
    BUILD_FIELD_NUMBER: _ClassVar[int]
    RENDER_FIELD_NUMBER: _ClassVar[int]
    FLOWS_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    QUEUE_SECONDS_FIELD_NUMBER: _ClassVar[int]
    TIMINGS_FIELD_NUMBER: _ClassVar[int]
    MODEL_TOKENS_FIELD_NUMBER: _ClassVar[int]
    TOKENS_BY_ROLE_FIELD_NUMBER: _ClassVar[int]
    SHARED_FIELD_NUMBER: _ClassVar[int]
    RESULT_JSON_FIELD_NUMBER: _ClassVar[int]
    EVIDENCE_FIELD_NUMBER: _ClassVar[int]
    UNVERIFIED_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    page_id: str
    reward: float
    functional: float
    appearance: float
    build: StageStatus
    render: StageStatus
    flows: _containers.RepeatedCompositeFieldContainer[Flow]
    fingerprint: str
    seconds: float
    queue_seconds: float
    timings: _containers.ScalarMap[str, float]
    model_tokens: int
    tokens_by_role: _containers.ScalarMap[str, int]
    shared: bool
    result_json: str
    evidence: bytes
    unverified: float
    def __init__(self, request_id: _Optional[str] = ..., page_id: _Optional[str] = ..., reward: _Optional[float] = ..., functional: _Optional[float] = ..., appearance: _Optional[float] = ..., build: _Optional[_Union[StageStatus, str]] = ..., render: _Optional[_Union[StageStatus, str]] = ..., flows: _Optional[_Iterable[_Union[Flow, _Mapping]]] = ..., fingerprint: _Optional[str] = ..., seconds: _Optional[float] = ..., queue_seconds: _Optional[float] = ..., timings: _Optional[_Mapping[str, float]] = ..., model_tokens: _Optional[int] = ..., tokens_by_role: _Optional[_Mapping[str, int]] = ..., shared: bool = ..., result_json: _Optional[str] = ..., evidence: _Optional[bytes] = ..., unverified: _Optional[float] = ...) -> None: ...

class Failure(_message.Message):
    __slots__ = ("code", "message", "request_id", "reason")
    CODE_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    code: int
    message: str
    request_id: str
    reason: str
    def __init__(self, code: _Optional[int] = ..., message: _Optional[str] = ..., request_id: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...

class BatchItem(_message.Message):
    __slots__ = ("index", "reply", "failure")
    INDEX_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    FAILURE_FIELD_NUMBER: _ClassVar[int]
    index: int
    reply: ScoreReply
    failure: Failure
    def __init__(self, index: _Optional[int] = ..., reply: _Optional[_Union[ScoreReply, _Mapping]] = ..., failure: _Optional[_Union[Failure, _Mapping]] = ...) -> None: ...

class DescribeRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Description(_message.Message):
    __slots__ = ("fingerprint", "mode", "parts", "functional_weight", "appearance_weight", "workers", "running", "queued", "max_queue")
    class PartsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    PARTS_FIELD_NUMBER: _ClassVar[int]
    FUNCTIONAL_WEIGHT_FIELD_NUMBER: _ClassVar[int]
    APPEARANCE_WEIGHT_FIELD_NUMBER: _ClassVar[int]
    WORKERS_FIELD_NUMBER: _ClassVar[int]
    RUNNING_FIELD_NUMBER: _ClassVar[int]
    QUEUED_FIELD_NUMBER: _ClassVar[int]
    MAX_QUEUE_FIELD_NUMBER: _ClassVar[int]
    fingerprint: str
    mode: str
    parts: _containers.ScalarMap[str, str]
    functional_weight: float
    appearance_weight: float
    workers: int
    running: int
    queued: int
    max_queue: int
    def __init__(self, fingerprint: _Optional[str] = ..., mode: _Optional[str] = ..., parts: _Optional[_Mapping[str, str]] = ..., functional_weight: _Optional[float] = ..., appearance_weight: _Optional[float] = ..., workers: _Optional[int] = ..., running: _Optional[int] = ..., queued: _Optional[int] = ..., max_queue: _Optional[int] = ...) -> None: ...
