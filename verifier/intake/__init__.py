"""Reads a project from a folder, a zip file or a policy's raw reply, and jobs from a file of records."""

from verifier.intake.jobs import job_digest, pack, read_project, settings_digest
from verifier.intake.project import Project
from verifier.intake.records import BadRecord, read_records
from verifier.intake.settings import IntakeSettings

__all__ = [
    "BadRecord",
    "IntakeSettings",
    "Project",
    "job_digest",
    "pack",
    "read_project",
    "read_records",
    "settings_digest",
]
