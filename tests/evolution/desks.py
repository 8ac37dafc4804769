"""Tiny benchmark sites, made from the desk."""

from tests.skills.desk import page
from verifier.benchmark.patches import write_patches
from verifier.benchmark.record import Proof, Record, project_digests, proof_digest, save_record
from verifier.benchmark.site import load_site

SPEC = """
category = "productivity"
stack = "no build"
requirement = "{requirement}"

[[flows]]
id = "add"
title = "Add"
steps = [{{do="create", subject="{noun}"}}]
postconditions = [{{relation="record_added"}}]
trace = "! click text=Add\\nsee table"

[[flows]]
id = "twin"
title = "A duplicate is refused"
steps = [{{do="create", subject="{noun}"}}, {{do="create", subject="{noun}", input="duplicate"}}]
target = 1
postconditions = [{{relation="refused"}}, {{relation="record_added", step=0}}]
trace = "! click text=Add\\nsee table"

[faults]
"""
FAULTS = {
    "takes-twins": '{flow="twin", family="validation", symptom="A name is taken twice."}',
    "silent": '{flow="add", family="feedback", symptom="Nothing confirms it."}',
    "pretends": '{flow="add", family="crud", symptom="Nothing is added."}',
}


def write_site(split, noun, /, faults=(), requirement="", **site):
    """Its labels are taken as proved."""
    folder = split / noun
    (folder / "clean").mkdir(parents=True)
    (folder / "clean/index.html").write_text(page(**{"noun": noun.title(), "opener": f"Add {noun}"} | site))
    spec = SPEC.format(noun=noun, requirement=requirement or f"Users can add {noun}s.")
    (folder / "site.toml").write_text(spec + "".join(f"{name} = {FAULTS[name]}\n" for name in faults))
    for name in faults:
        write_patches(folder, f'=== faults/{name} index.html\n"fault": ""\n--->\n"fault": "{name}"\n')
    made = load_site(folder)
    proofs = {name: Proof(digest=proof_digest(made, name, one)) for name, one in project_digests(made).items()}
    save_record(made, Record(variants=proofs))
