"""`webgrader setup`: install whatever is missing."""

import argparse

from reward_server.cli.doctor import installation_checks, run_checks
from reward_server.cli.options import add_settings_arguments, settings_from
from reward_server.system_packages import can_install, install_packages, missing_packages
from verifier.browser.launcher.locate import install_chromium
from verifier.build import install_toolchain
from verifier.errors import BadInput
from verifier.language.meaning import install_word_model


def add_arguments(parser: argparse.ArgumentParser) -> None:
    system = parser.add_mutually_exclusive_group()
    system.add_argument("--sudo", action="store_true", help="use sudo to install missing system packages")
    system.add_argument("--no-system-packages", action="store_true", help="leave the system alone, even as root")
    add_settings_arguments(parser)


def execute(args: argparse.Namespace) -> int:
    settings = settings_from(args)
    if packages := missing_packages(settings):
        if not args.no_system_packages and can_install(args.sudo):
            print(f"installing with apt: {' '.join(packages)}", flush=True)
            install_packages(packages)
        else:
            print(f"missing system packages (`webgrader setup --sudo` installs them with apt): {' '.join(packages)}")
    print(f"setting up {settings.home}; the first time takes a few minutes", flush=True)
    try:
        install_toolchain(settings)
        install_word_model(settings.home)
    except OSError as error:
        raise BadInput(f"cannot install in {settings.home} (WEBGRADER_HOME names another folder): {error}") from None
    install_chromium(settings)
    return run_checks(installation_checks(settings))
