"""A small group: the pantry site, and siblings that each fail some of its checks."""

import json
import shutil
from pathlib import Path

CLEAN = Path(__file__).with_name("site") / "clean"
REQUIREMENT = "Build a pantry list. Users can add items."

CHECKS = """
[[checks]]
id = "add"
title = "A user can add an item."
steps = [{do="create", subject="item"}]
postconditions = [{relation="record_added"}]

[[checks]]
id = "persist"
title = "A new item is still there after a reload."
steps = [{do="create", subject="item"}]
postconditions = [{relation="survives_reload"}]

[[checks]]
id = "sort"
title = "The items are listed from A to Z."
steps = [{do="sort", subject="item"}]
postconditions = [{relation="ordered"}]
"""
ADD = "fill [name=food] => Barley\n! click text=Add\n"
HOLDS = {
    "add": f"{ADD}see li => Barley",
    "persist": f"{ADD}reload\nsee li => Barley",
    "sort": "! look\norder li => Lentils | Rice",
}
FAILS = {
    "persist": f"{ADD}reload\nunmet see li => Barley\ncount li => 2",
    "sort": "! look\nunmet order li => Lentils | Rice\norder li => Rice | Lentils",
}
MEMBERS = {"a": (), "b": ("sort",), "c": ("persist", "sort")}


def write_group(folder, requirement=REQUIREMENT, members=MEMBERS):
    folder.mkdir(parents=True)
    (folder / "group.toml").write_text(f"requirement = {json.dumps(requirement)}\n{CHECKS}")
    for name, fails in members.items():
        script = shutil.copytree(CLEAN, folder / name / "app") / "app.js"
        text = script.read_text()
        text = text if "sort" in fails else text.replace("items.map", "items.toSorted().map")
        script.write_text(text.replace('setItem("items"', 'setItem("item"') if "persist" in fails else text)
        traces = "".join(f"{check} = '''\n{(FAILS if check in fails else HOLDS)[check]}\n'''\n" for check in HOLDS)
        labels = "".join(f'{check} = "It does not."\n' for check in fails)
        (folder / name / "member.toml").write_text(f'stack = "no build"\n[traces]\n{traces}[fails]\n{labels}')
    return folder
