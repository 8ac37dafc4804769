"""The installed packages that every build and the site server share."""

import json
import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from verifier.contracts.base import digest
from verifier.errors import BadInput, Unavailable
from verifier.sandbox import Mount

if TYPE_CHECKING:
    from verifier.settings import Settings

PINS = Path(__file__).resolve().parent / "npm"
SCRIPTS = PINS.parent / "node"
# A second major version is installed under an alias such as `react-v19`.
VARIANT = re.compile(r"(.+)-v(\d+)")
# A fast build ends before optimising or frequent garbage collection pays. Saved bytecode is tied to these flags.
SHORT_RUN_FLAGS = ("--no-turbofan", "--min-semi-space-size=32", "--single-threaded-gc")


@dataclass(frozen=True)
class Toolchain:
    node: Path
    prepared: Path
    """What setup made from the packages. It lies beside their node_modules."""
    shared: Path | None
    shared_packages: dict[str, str]
    own_packages: dict[str, str]
    digest: str
    """Changes with anything that could change a built site."""

    @classmethod
    def open(cls, settings: "Settings") -> "Toolchain":
        prepared = prepared_folder(settings)
        if not prepared.is_dir():
            raise Unavailable(f"this version's toolchain is not installed in {settings.home}: run `webgrader setup`")
        own = _versions(
            prepared.parent / "node_modules",
            json.loads((prepared.parent / "package.json").read_bytes())["dependencies"],
        )
        shared = settings.build.shared_node_modules
        shared_packages = {}
        if shared:
            shared = shared.expanduser().resolve()
            if shared.name != "node_modules" or not shared.is_dir():
                raise BadInput(f"WEBGEN_SHARED_NODE_MODULES must name a folder called node_modules, not {shared}")
            manifests = [*shared.glob("[!.]*/package.json"), *shared.glob("@*/*/package.json")]
            shared_packages = _versions(
                shared, sorted(path.parent.relative_to(shared).as_posix() for path in manifests)
            )
        whole = digest(_digest_of(PINS), _digest_of(SCRIPTS), json.dumps([own, shared_packages]))
        return cls(find_program("node"), prepared, shared, shared_packages, own, whole)

    @property
    def node_modules(self) -> Path:
        return self.prepared.parent / "node_modules"

    @property
    def packages(self) -> dict[str, str]:
        """Name to version of what a project gets unless it declares another installed major version."""
        return {name: version for name, version in self.own_packages.items() if not self._is_variant(name)} | (
            self.shared_packages
        )

    @property
    def mounts(self) -> list[Mount]:
        return [Mount(path) for path in (self.prepared.parent, SCRIPTS, self.node, self.shared) if path]

    def script_argv(self, script: str, *arguments: str | Path) -> list[str]:
        return [str(part) for part in (self.node, *SHORT_RUN_FLAGS, SCRIPTS / script, self.prepared, *arguments)]

    def server_argv(self, site_dir: Path) -> list[str]:
        """Starts the site server, which prints one line: {"http": port, "https": port, "spki": its key's hash}."""
        return [str(part) for part in (self.node, SCRIPTS / "server" / "main.cjs", self.prepared, site_dir.absolute())]

    def _is_variant(self, name: str) -> bool:
        match = VARIANT.fullmatch(name)
        return bool(match and match[1] in self.own_packages)


def prepared_folder(settings: "Settings") -> Path:
    packages = digest(_digest_of(PINS), *sorted(settings.build.extra_packages))
    return settings.home.absolute() / "toolchains" / packages / f"prepared-{_digest_of(SCRIPTS / 'setup')}"


def find_program(name: str) -> Path:
    found = shutil.which(name)
    if not found:
        raise Unavailable(f"{name} is not on PATH: install Node.js 20 or later, then run `webgrader setup`")
    return Path(found).resolve()


def _digest_of(folder: Path) -> str:
    return digest(*(path.read_bytes() for path in sorted(folder.rglob("*.*"))))


def _versions(node_modules: Path, names: Iterable[str]) -> dict[str, str]:
    try:
        return {
            name: json.loads((node_modules / name / "package.json").read_bytes()).get("version", "") for name in names
        }
    except (OSError, ValueError) as error:
        raise Unavailable(f"{node_modules} is damaged ({error}): delete its parent and install again") from None
