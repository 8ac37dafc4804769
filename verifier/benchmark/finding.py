"""Finds and loads the sites of a benchmark folder, whether they stand alone or in groups."""

from pathlib import Path

from verifier.benchmark.group import GROUP_FILE, MEMBER_FILE, load_member
from verifier.benchmark.site import SPLITS, Site, load_site
from verifier.errors import BadInput


def find_sites(root: Path, split: str | None = None, names: list[str] | None = None) -> dict[str, Path]:
    """The folder of each site, by 'SPLIT/NAME' or 'SPLIT/GROUP/NAME'. A group's name stands for all its sites."""
    splits = [root / one for one in SPLITS if split in (None, one)]
    alone = {path.parent for one in splits for path in one.glob("*/site.toml")}
    folders = sorted(alone | {path for one in splits for path in one.glob("*/*/") if is_member(path)})
    found = {folder.relative_to(root).as_posix(): folder for folder in folders}
    if missing := sorted(set(names or ()) - {name for key in found for name in _names(key)}):
        raise BadInput(f"there is no site or group {root}/{split or '*'}/{missing[0]}")
    if not found:
        raise BadInput(
            f"there is no site or group in {root}/{split or '{train,eval,test}'}; name the folder with --sites"
        )
    return {key: folder for key, folder in found.items() if not names or _names(key) & set(names)}


def is_member(folder: Path) -> bool:
    """A site whose labels are missing counts too, so that loading it says so."""
    return (folder / MEMBER_FILE).exists() or ((folder.parent / GROUP_FILE).exists() and (folder / "app").is_dir())


def load_any(folder: Path) -> Site:
    return load_member(folder) if is_member(folder) else load_site(folder)


def load_discreetly(folder: Path, named: bool) -> Site:
    """An error quotes nothing of a Test site unless the user named that site."""
    try:
        return load_any(folder)
    except BadInput:
        if named or folder.parents[is_member(folder)].name != "test":
            raise
        raise BadInput(f"{folder} is malformed; for details, name it with --site") from None


def _names(key: str) -> set[str]:
    name = key.partition("/")[2]
    return {name, name.partition("/")[0]}
