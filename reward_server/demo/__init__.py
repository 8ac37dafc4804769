"""The bundled example: an honest site, and its twin that says "Added" and adds nothing."""

import json
import shutil
from pathlib import Path

HERE = Path(__file__).parent
SITES = ("honest", "pretender")
REQUIREMENT = (HERE / "requirement.txt").read_text(encoding="utf-8").strip()


def write_demo(folder: Path) -> Path:
    """Writes both projects, and returns the path of their records."""
    records = []
    for name in SITES:
        project = f"projects/{name}"
        (folder / project).mkdir(parents=True, exist_ok=True)
        for file in (*(HERE / "honest").iterdir(), *(HERE / name).iterdir()):
            shutil.copyfile(file, folder / project / file.name)
        records.append({"page_id": name, "instruction": REQUIREMENT, "generated_project_dir": project})
    path = folder / "records.jsonl"
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path
