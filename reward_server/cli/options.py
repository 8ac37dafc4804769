"""The flags that every verb that grades or plans shares."""

import argparse
from pathlib import Path
from typing import Any, get_args

from verifier.benchmark.location import FOLDER, locate
from verifier.contracts.result import Mode
from verifier.errors import BadInput
from verifier.settings import Settings, load_settings

_MODE_HELP = "default: hybrid with an endpoint, else embedded, which `serve` and `dataset rl` take only by name"


def add_settings_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="TOML", help="a settings file")
    parser.add_argument("--mode", choices=get_args(Mode), help=_MODE_HELP)
    parser.add_argument("--seed", type=int, help="probe values derive from it")
    parser.add_argument("--skill-graph", type=Path, metavar="FILE", help="skills, as `webgrader evolve` writes them")
    parser.add_argument("--base-template", type=Path, metavar="DIR", help="the project that replies add their files to")
    parser.add_argument("--no-screenshots", action="store_true", help="keep no picture of each step, which is faster")
    parser.add_argument(
        "--unsafe-no-process-sandbox", action="store_true", help="let generated code run with your own rights"
    )


def add_sites_argument(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--sites", default=FOLDER, metavar="DIR_OR_URL", help="a folder or git URL (default: benchmark)"
    )


def sites_from(args: argparse.Namespace) -> Path:
    return locate(args.sites, load_settings(getattr(args, "config", None)).home)


def settings_from(args: argparse.Namespace) -> Settings:
    flags: dict[str, Any] = {
        "mode": args.mode,
        "seed": args.seed,
        "screenshots": False if args.no_screenshots else None,
        "skill_graph": args.skill_graph,
        "intake.base_template": args.base_template,
        "sandbox.backend": "none" if args.unsafe_no_process_sandbox else None,
    }
    return load_settings(args.config, {key: value for key, value in flags.items() if value is not None})


def training_settings_from(args: argparse.Namespace) -> Settings:
    """For a verb whose output a policy is trained on."""
    settings = settings_from(args)
    require_chosen_mode(settings)
    return settings


def require_chosen_mode(settings: Settings) -> None:
    """A forgotten variable must not start a training run on `embedded`."""
    if not settings.models.any_endpoint and not (settings.mode == "embedded" and settings.mode_is_chosen):
        raise BadInput(
            "no model endpoint is set, and training needs one: set WEBGRADER_API_BASE, WEBGRADER_API_KEY and "
            "WEBGRADER_MODEL. To use no model, which grades only what code can read, ask for that by name: "
            '--mode embedded, WEBGRADER_MODE=embedded, or mode = "embedded" in the settings file'
        )
