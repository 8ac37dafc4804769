"""Reads and writes projects that are stored as a folder or a zip file."""

import io
import stat
import zipfile
import zlib
from pathlib import Path

from verifier.errors import BadInput
from verifier.intake.files import FileSet, clean_path, refusal, shown
from verifier.intake.project import Project
from verifier.intake.settings import IntakeSettings

# The comment of an archive that stands for a project which could not be packed.
REFUSED = b"webgrader refused: "
ENTRY_SIGNATURE = b"PK\x01\x02"
MAX_ZIP_ENTRIES = 200_000
UTF8_NAMES = 0x800
ENCRYPTED = 0x1


def check_path(path: Path) -> None:
    if not path.exists():
        raise BadInput(f"the project {path} does not exist")
    if not path.is_dir() and not (path.is_file() and (path.suffix.lower() == ".zip" or zipfile.is_zipfile(path))):
        raise BadInput(f"the project {path} is neither a folder nor a zip file")


def read_path(path: Path, settings: IntakeSettings) -> Project:
    try:
        check_path(path)
        if path.is_dir():
            return _read_folder(path, settings)
        with path.open("rb") as file:
            return read_zip(file.read(min(path.stat().st_size, (settings.max_project_mb << 20) + 1)), settings)
    except OSError as error:
        raise BadInput(f"cannot read the project {path}: {error}") from None


def _read_folder(root: Path, settings: IntakeSettings) -> Project:
    found = FileSet(settings)
    folders = [root]
    while folders:
        for entry in sorted(folders.pop().iterdir()):
            if not (path := clean_path(entry.relative_to(root).as_posix())):
                continue
            mode = entry.lstat().st_mode
            if stat.S_ISDIR(mode):
                folders.append(entry)
                continue
            _require_plain_file(path, mode)
            with entry.open("rb") as file:
                found.read(path, file)
    return Project(found.files, "folder")


def read_zip(data: bytes, settings: IntakeSettings) -> Project:
    if len(data) > settings.max_project_mb << 20:
        raise refusal(f"the zip file is larger than {settings.max_project_mb} MB (intake.max_project_mb)")
    # zipfile would load the whole index before we could count it.
    if data.count(ENTRY_SIGNATURE) > MAX_ZIP_ENTRIES:
        raise refusal(f"the zip file has more than {MAX_ZIP_ENTRIES} entries")
    found = FileSet(settings)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if archive.comment.startswith(REFUSED):
                raise refusal(archive.comment.removeprefix(REFUSED)[:1000].decode(errors="replace"))
            # By name, so that one file listed many times is unpacked once.
            for name, entry in {_name(entry): entry for entry in archive.infolist()}.items():
                if not name.endswith(("/", "\\")) and (path := clean_path(name)):
                    _require_readable(path, entry, found)
                    with archive.open(entry) as file:
                        found.read(path, file)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError) as error:
        raise refusal(f"the zip file is damaged: {error}") from None
    return Project(found.files, "zip")


def write_zip(files: dict[str, bytes], refused: str = "") -> bytes:
    """The same files always give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        if refused:
            archive.comment = REFUSED + refused.encode()
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path], zipfile.ZIP_DEFLATED, compresslevel=1)
    return data.getvalue()


def _name(entry: zipfile.ZipInfo) -> str:
    """macOS and Info-ZIP write UTF-8 names without saying so."""
    if entry.flag_bits & UTF8_NAMES:
        return entry.filename
    return entry.orig_filename.encode("cp437").decode(errors="replace")


def _require_readable(path: str, entry: zipfile.ZipInfo, found: FileSet) -> None:
    mode = entry.external_attr >> 16
    if stat.S_IFMT(mode):
        _require_plain_file(path, mode)
    if path in found.files:
        raise refusal(f"the zip file holds {shown(path)} under two spellings")
    # zipfile cannot stop the other methods at a size limit.
    if entry.flag_bits & ENCRYPTED or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise refusal(f"{shown(path)} is encrypted, or compressed by a method other than deflate")


def _require_plain_file(path: str, mode: int) -> None:
    if not stat.S_ISREG(mode):
        raise refusal(f"{shown(path)} is {'a link' if stat.S_ISLNK(mode) else 'not a plain file'}")
