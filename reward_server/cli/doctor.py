"""`webgrader doctor`: try each part, and give the remedy for any that fails."""

import argparse
from collections.abc import Callable
from functools import partial

from reward_server.cli.options import add_settings_arguments, settings_from
from verifier.browser.chromium import Chromium, find_chromium
from verifier.build import Toolchain
from verifier.errors import WebgraderError
from verifier.language.meaning import load_meaning, model_folder
from verifier.llm.models import Models
from verifier.llm.settings import ROLES
from verifier.sandbox import open_sandbox
from verifier.sandbox.sysctls import sysctl_remedy
from verifier.settings import Settings

Checks = dict[str, Callable[[], str]]
NEEDED_ROLES = ("planner", "grounder", "judge")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_settings_arguments(parser)


def execute(args: argparse.Namespace) -> int:
    settings = settings_from(args)
    checks = installation_checks(settings)
    if settings.mode != "embedded":
        models = Models(settings)
        checks |= {role: partial(models.probe, role) for role in ROLES if role in NEEDED_ROLES or models.has(role)}
    return run_checks(checks) or run_checks({"grader": partial(_grader, settings)})


def installation_checks(settings: Settings) -> Checks:
    return {
        "sandbox": partial(_sandbox, settings),
        "toolchain": partial(_toolchain, settings),
        "word model": partial(_word_model, settings),
        "browser": partial(_browser, settings),
    }


def run_checks(checks: Checks) -> int:
    """Prints a line for each, and returns the exit status."""
    problems: dict[str, str] = {}
    for name, check in checks.items():
        try:
            print(f"ok    {name:<11} {check()}", flush=True)
        except WebgraderError as error:
            first = problems.setdefault(str(error), name)
            print(f"FAIL  {name:<11} {error if first == name else f'needs the {first}'}", flush=True)
    return int(bool(problems))


def _sandbox(settings: Settings) -> str:
    found = open_sandbox(settings.sandbox).description
    # Root, or an AppArmor profile for this host's bwrap, gets past a setting that stops the server's image.
    if remedy := sysctl_remedy():
        found += f"; for the server in a container, as with Compose, {remedy}"
    return found


def _toolchain(settings: Settings) -> str:
    toolchain = Toolchain.open(settings)
    return f"{len(toolchain.packages)} packages in {toolchain.node_modules}"


def _word_model(settings: Settings) -> str:
    load_meaning(settings.home)
    return str(model_folder(settings.home))


def _browser(settings: Settings) -> str:
    path = find_chromium(settings)
    with Chromium(settings, open_sandbox(settings.sandbox), Toolchain.open(settings)) as chromium:
        found = f"Chromium {chromium.version} at {path}"
        if missing := ", ".join(chromium.fonts.missing):
            found += f"; it lacks the fonts {missing}, which can change appearance: `{chromium.fonts.remedy}`"
    return found


def _grader(settings: Settings) -> str:
    from verifier.pipeline import Grader

    to_train = "" if settings.mode_is_chosen else "; `serve` needs a model endpoint, or --mode embedded"
    with Grader(settings) as grader:
        return f"{grader.info.mode} mode, fingerprint {grader.info.fingerprint}{to_train}"
