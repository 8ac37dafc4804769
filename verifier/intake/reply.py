"""Turns a policy's raw text into a project."""

import re

from verifier.errors import SiteFault
from verifier.intake.artifact import read_artifact
from verifier.intake.files import FileSet, clean_path, refusal
from verifier.intake.markdown import read_markdown
from verifier.intake.project import Project
from verifier.intake.settings import IntakeSettings
from verifier.intake.thinking import without_thinking

# Absolute only in looks: Bolt's working folder, and paths written as the site's URLs.
PROJECT_ROOT = re.compile(r"\A(?:/home/project/|/(?=src/|public/|[^/]+\.\w+\Z))")
SURROGATE = re.compile("[\ud800-\udfff]")


def read_reply(reply: str, settings: IntakeSettings) -> Project:
    if len(reply) > settings.max_reply_chars:
        raise refusal(f"the reply is longer than {settings.max_reply_chars} characters (intake.max_reply_chars)")
    text = SURROGATE.sub("\ufffd", reply).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff \t\n")
    answer = without_thinking(text)
    # A policy stuck in a loop may write a million empty blocks after its project.
    draft = read_artifact(answer) or read_markdown(answer, max_blocks=2 * settings.max_files)
    if draft is None:
        where = "" if answer == text else " outside its reasoning"
        raise SiteFault("no_project", f"the reply holds no artifact, named file or HTML page{where}")
    found = FileSet(settings)
    for given, content in draft.files.items():
        if path := clean_path(PROJECT_ROOT.sub("", given)):
            found.add(path, content.encode())
    return Project(found.files, draft.format, draft.notes)
