"""Does at build time what Tailwind's Play CDN does on each page load."""

import json
import re
from contextlib import suppress

from verifier.build.folders import read_plain_files, scratch_folder, write_files
from verifier.build.layout import Files, pages
from verifier.build.toolchain import Toolchain
from verifier.deadline import Deadline
from verifier.errors import SiteFault, UnclearFault
from verifier.sandbox import Limits, Mount, Sandbox

LIMITS = Limits(cpu_seconds=20, memory_mb=1024, idle_seconds=2)
MOST_PAGES = 50
FOLDER = "_tailwind"
_PLAY_TAG = re.compile(rb"<script\b[^<>]{0,200}//cdn\.tailwindcss\.com", re.I)


def precompile_play(files: Files, toolchain: Toolchain, sandbox: Sandbox, deadline: Deadline) -> Files:
    """It only saves time: a page for which it fails compiles for itself."""
    tags = {page: tag.start() for page in pages(files)[:MOST_PAGES] if (tag := _PLAY_TAG.search(files[page]))}
    if not tags or FOLDER in files:
        return files
    made: Files = {}
    with scratch_folder() as work, suppress(SiteFault, UnclearFault):
        write_files(work / "site", files)
        (work / "out").mkdir()
        sandbox.run(
            toolchain.script_argv("bundler/play.cjs", json.dumps({"out": str(work / "out"), "pages": list(tags)})),
            mounts=[*toolchain.mounts, Mount(work, writable=True)],
            cwd=work / "site",
            limits=LIMITS,
            deadline=deadline,
        )
        made = read_plain_files(work / "out")
    files = dict(files)
    for index, (page, at) in enumerate(tags.items()):
        if script := made.get(f"{index}.js"):
            files[f"{FOLDER}/{index}.js"] = script
            files[page] = files[page][:at] + f'<script src="/{FOLDER}/{index}.js"></script>'.encode() + files[page][at:]
    return files
