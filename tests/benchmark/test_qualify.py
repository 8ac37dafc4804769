import shutil

from reward_server.cli.main import main
from verifier.benchmark.patches import write_patches
from verifier.benchmark.record import load_record, standings
from verifier.benchmark.site import load_site


def qualify(folder, *flags):
    return main(["bench", "qualify", "--sites", str(folder.parents[1]), *flags])


def test_true_labels_are_proved_with_their_depth(qualified):
    site = load_site(qualified)
    assert set(standings(site).values()) == {"qualified"}
    depths = {name: proof.depth for name, proof in load_record(site).variants.items() if proof.depth}
    assert depths == {"faults/forgets": 2, "faults/takes-blank": 1}


def test_an_unchanged_site_needs_no_browser(qualified, tmp_path, monkeypatch):
    monkeypatch.setenv("WEBGRADER_HOME", str(tmp_path / "no toolchain"))
    assert qualify(qualified) == 0
    assert qualify(qualified, "--again") == 2


def test_a_change_makes_only_what_it_touches_stale(qualified, replace):
    replace(qualified / "site.toml", "is gone", "has gone")
    replace(qualified / "faults" / "forgets.patch", '"item"', '"other"')
    assert [name for name, word in standings(load_site(qualified)).items() if word == "stale"] == ["faults/forgets"]
    replace(qualified / "clean" / "index.html", "Pantry", "Larder")
    assert set(standings(load_site(qualified)).values()) == {"stale"}


def test_what_cannot_be_proved_is_quarantined_with_the_reason(qualified, replace, capsys):
    cases = {
        "harmless": ("app.js\n2000\n--->\n2500", "trace add passes"),
        "unreachable": ("index.html\n>Add<\n--->\n>Go<", "the target is not reached"),
        "everything": ("app.js\nform.onsubmit\n--->\nform.onreset", "not isolated"),
        "marked": ("app.js\nitems.push(name);\n--->\n// left out", "adds a comment"),
    }
    write_patches(qualified, "".join(f"=== faults/{name} {edit}\n" for name, (edit, _) in cases.items()))
    labels = "".join(f'{name} = {{flow="add", family="crud", symptom="x"}}\n' for name in cases)
    replace(qualified / "site.toml", "[faults]\n", "[faults]\n" + labels)
    replace(qualified / "site.toml", "text=Store", "text=[[ >> ]]=")
    assert qualify(qualified) == 1
    proofs = load_record(load_site(qualified)).variants
    for name, (_, reason) in cases.items():
        assert reason in proofs[f"faults/{name}"].problems[0]
    assert "line 2 `! click text=[[ >> ]]=`" in proofs["equivalents/slow"].problems[0]
    assert "3 qualified, 5 quarantined" in capsys.readouterr().out


def test_details_of_test_are_shown_only_for_a_named_site(qualified, replace, capsys):
    hidden = shutil.copytree(qualified, qualified.parents[1] / "test" / "larder")
    replace(hidden / "faults" / "forgets.patch", '"item"', '/* x */ "item"')
    assert qualify(hidden, "--split", "test") == 1
    assert "forgets" not in capsys.readouterr().out
    qualify(hidden, "--site", "larder")
    assert "faults/forgets: the patch adds a comment" in capsys.readouterr().out
    replace(hidden / "site.toml", "see #toast", "behold #toast")
    assert qualify(hidden, "--split", "test") == 1
    assert "behold" not in capsys.readouterr().out
