import io
import os
import random
import stat
import zipfile
from contextlib import suppress
from datetime import datetime

import pytest

from verifier.contracts.job import Job
from verifier.errors import BadInput, SiteFault
from verifier.intake import job_digest, pack

FILES = {"index.html": b"<p>\r\n", "img/a b é.png": bytes(range(256))}
CLUTTER = {"node_modules/a/index.js": b"", ".git/HEAD": b"", "img/.DS_Store": b""}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def job(path, **fields):
    return Job(**{"requirement": "A site", "path": path, **fields})


def test_a_folder_and_its_zip_give_the_same_files(read, folder, tmp_path):
    wrapped = {f"site/{name}": content for name, content in (FILES | CLUTTER).items()}
    archive = zipped({"site/": b"", "__MACOSX/site/._index.html": b"", **wrapped})
    (tmp_path / "site.zip").write_bytes(archive)
    for source in (folder(FILES | CLUTTER), folder(wrapped), archive, tmp_path / "site.zip"):
        assert read(source).files == FILES


def test_zip_names_as_other_systems_write_them(read):
    unflagged = zipped({"index.html": b"", "img\\XX.png": b""}).replace(b"XX", "é".encode())
    assert list(read(unflagged).files) == ["img/é.png", "index.html"]


def test_links_and_pipes_are_refused_by_name(read, folder):
    root = folder(FILES)
    (root / "node_modules").symlink_to(root / "img")
    assert read(root).files == FILES
    os.mkfifo(root / "pipe")
    with pytest.raises(SiteFault, match="'pipe' is not a plain file"):
        read(root)
    (root / "other").symlink_to(root / "img")
    with pytest.raises(SiteFault, match="'other' is a link"):
        read(root)
    link = zipfile.ZipInfo("other")
    link.external_attr = stat.S_IFLNK << 16
    with pytest.raises(SiteFault, match="'other' is a link"):
        read(zipped({link: b"index.html"}))


@pytest.mark.parametrize(
    ("archive", "cause"),
    [
        (zipped({"../up": b""}), r"'\.\./up' leads outside"),
        (zipped({"/top": b""}), "'/top' leads outside"),
        (zipped({"a": b"", "./a": b""}), "two spellings"),
        (zipped({"big": bytes(3 << 20)}), "1 MB at 'big'"),
        (zipped({"big": bytes(2 << 20)}, zipfile.ZIP_STORED), "larger than 1 MB"),
        (zipped({str(number): b"" for number in range(11)}), "more than 10 files"),
        (zipped({"a": b""}, zipfile.ZIP_BZIP2), "other than deflate"),
        (zipped(FILES)[:-30], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused_with_the_cause(read, archive, cause):
    with pytest.raises(SiteFault, match=cause) as fault:
        read(archive, max_project_mb=1, max_files=10)
    assert fault.value.code == "project_refused"


def test_a_corrupted_zip_never_crashes(read):
    choices = random.Random(0)
    for _ in range(1500):
        data = bytearray(zipped(FILES))
        for _ in range(3):
            data[choices.randrange(len(data))] = choices.randrange(256)
        with suppress(SiteFault):
            assert read(bytes(data)).files


def test_an_empty_folder_is_the_sites_fault_and_a_wrong_path_the_callers(read, folder):
    with pytest.raises(SiteFault) as fault:
        read(folder({}))
    assert fault.value.code == "no_project"
    with pytest.raises(BadInput, match="does not exist"):
        read(folder({}) / "absent")
    with pytest.raises(BadInput, match="neither a folder nor a zip"):
        read(folder(FILES) / "index.html")


def test_packing_depends_on_content_alone(read, folder):
    first, second = folder(FILES), folder(CLUTTER | dict(reversed(FILES.items())))
    os.utime(second / "index.html", (1e9, 1e9))
    packed = pack(job(first))
    assert packed == pack(job(second)) == pack(packed)
    assert packed.path is None
    assert read(packed.archive).files == FILES


def test_a_refused_project_is_refused_alike_after_packing(read, folder):
    root = folder(FILES)
    (root / "other").symlink_to("index.html")
    with pytest.raises(SiteFault, match=r"^'other' is a link$"):
        read(pack(job(root)).archive)


def test_the_digest_follows_content_and_not_names(folder):
    root = folder(FILES)
    plain = job_digest(job(root))
    assert plain == job_digest(job(folder(FILES), page_id="other")) == job_digest(pack(job(root)))
    others = [
        job(folder(FILES | {"index.html": b"changed"})),
        job(root, requirement="Another site"),
        job(root, checklist=["a", "b"]),
        job(root, checklist=["ab"]),
        job(root, salt="ab"),
        job(root, now=datetime(2025, 1, 1)),
        job(None, response="<p>"),
    ]
    assert len({plain, *map(job_digest, others)}) == len(others) + 1
