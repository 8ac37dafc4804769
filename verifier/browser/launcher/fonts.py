"""The only fonts that pages see, so that layout does not depend on what else a host has installed."""

import shutil
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from verifier.sandbox import Sandbox

SYSTEM_FONTS = "/usr/share/fonts"
# Family: its files, and the Debian package that holds them.
PINNED = {
    "Liberation Sans": ("LiberationSans-*.ttf", "fonts-liberation"),
    "Liberation Serif": ("LiberationSerif-*.ttf", "fonts-liberation"),
    "Liberation Mono": ("LiberationMono-*.ttf", "fonts-liberation"),
    "DejaVu Sans": ("DejaVuSans.ttf", "fonts-dejavu-core"),
    "Noto Color Emoji": ("NotoColorEmoji.ttf", "fonts-noto-color-emoji"),
    "Noto Sans CJK": ("NotoSansCJK-Regular.ttc", "fonts-noto-cjk"),
}


@dataclass(frozen=True)
class Fonts:
    files: dict[str, list[Path]]
    """By pinned family, as the sandbox sees them."""

    @property
    def found(self) -> list[str]:
        return [family for family, files in self.files.items() if files]

    @property
    def missing(self) -> list[str]:
        return [family for family, files in self.files.items() if not files]

    @property
    def remedy(self) -> str:
        """The command that installs the missing families, or nothing."""
        packages = sorted({PINNED[family][1] for family in self.missing})
        return f"apt install {' '.join(packages)}" if packages else ""

    def write_config(self, folder: Path) -> Path:
        """Fills a new folder, and returns the value for FONTCONFIG_FILE."""
        (folder / "files").mkdir(parents=True)
        # With none of ours, any font is better than pages with no text.
        for file in [file for files in self.files.values() for file in files] or [Path(SYSTEM_FONTS)]:
            (folder / "files" / file.name).symlink_to(file)
        return Path(shutil.copy(Path(__file__).with_name("fonts.conf"), folder))


def find_fonts(sandbox: Sandbox) -> Fonts:
    listing = sandbox.run(["find", SYSTEM_FONTS, "-name", "*.tt[fc]"]).output.splitlines()
    by_name = {path.name: path for path in map(Path, sorted(listing))}
    return Fonts({family: [by_name[n] for n in by_name if fnmatch(n, files)] for family, (files, _) in PINNED.items()})
