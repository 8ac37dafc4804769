"""Each fault recipe on each syntax, with no browser."""

import pytest

from verifier.benchmark.inject.faults.kinds import find_slips
from verifier.benchmark.inject.probes import instrumentation
from verifier.benchmark.inject.source.edits import edited
from verifier.benchmark.inject.source.project import Source

# kind, file, source, a piece of it, and what one slip makes of that piece
CASES = [
    ("dead_handler", "a.html", '<button onclick="drop(1)">x</button>', ' onclick="drop(1)"', ""),
    ("dead_handler", "a.html", '<form onsubmit="return add()"></form>', "return add()", "return false"),
    ("dead_handler", "a.html", '<a x-on:click="n++; save()">x</a>', ' x-on:click="n++; save()"', ""),
    ("dead_handler", "a.js", 'h = `<b onclick="drop(${row.id})">x</b>`', ' onclick="drop(${row.id})"', ""),
    ("dead_handler", "a.js", """h = '<b onclick="drop(' + id + ')">x</b>'""", """ onclick="drop(' + id + ')\"""", ""),
    ("dead_handler", "a.js", "$('ul').on('click', '.x', function () { drop() })", "function () { drop() }", "() => {}"),
    ("dead_handler", "a.js", "f.onsubmit = add", "add", "(event) => event.preventDefault?.()"),
    ("dead_handler", "a.js", "if (b.dataset.act === 'x') drop(b)", "drop(b)", "{}"),
    ("dead_handler", "a.js", "switch (action) { case 'x': drop(); go(); break }", "drop(); go();", "break;"),
    ("dead_handler", "a.js", "const acts = { x() { drop() } }; acts[name]()", "{ drop() }", "{}"),
    ("dead_handler", "a.tsx", "const A = () => <b onClick={(e: E) => drop(e)} />", "(e: E) => drop(e)", "() => {}"),
    ("dead_handler", "a.vue", '<template><el-button @click="drop" /></template>', ' @click="drop"', ""),
    (
        "lost_write",
        "a.html",
        "<script>f = () => { localStorage.setItem(k, v); }</script>",
        " localStorage.setItem(k, v);",
        "",
    ),
    ("lost_write", "a.js", "function add(x) {\n  rows.push(x)\n}", "  rows.push(x)\n", ""),
    ("lost_write", "a.jsx", "const add = (x) => setRows([...rows, x])", "setRows([...rows, x])", "{}"),
    ("lost_write", "a.ts", "create<S>()(persist((set) => ({}), { name: 'k' }))", "'k'", "'k', partialize: () => ({})"),
    ("lost_write", "a.js", "f = (s) => ({ rows: [...s.rows, x], n })", "[...s.rows, x]", "s.rows"),
    ("lost_write", "a.vue", '<script lang="ts">function f(r: R) { r.done = true; }</script>', " r.done = true;", ""),
    ("lost_write", "a.html", '<p x-data="{ add() { this.rows.push(1); } }"></p>', " this.rows.push(1);", ""),
    ("dead_handler", "a.html", '<a href="about.html">About</a>', ' href="about.html"', ""),
    ("dead_handler", "a.jsx", "a = <Link to={path}>About</Link>", "{path}", '"#"'),
    (
        "wrong_row",
        "a.jsx",
        "rows.map((r) => <b onClick={() => show(r.id)} />)",
        "r.id",
        "rows.find((other) => other !== r)?.id",
    ),
    (
        "wrong_row",
        "a.vue",
        '<template><b v-for="x in rows" @click="on = x" /></template>',
        "= x",
        "= rows.find((other) => other !== x)",
    ),
    (
        "inverted_filter",
        "a.js",
        "rows.forEach((r) => { if (r.indexOf(q) < 0) return; })",
        "r.indexOf(q) < 0",
        "(q && !(r.indexOf(q) < 0))",
    ),
    ("wrong_row", "a.js", "rows.find((r) => r.id === id)", "===", "!=="),
    ("wrong_row", "a.tsx", "rows.filter((r: R) => r.id !== key)", "key", "rows.find((other) => other.id != key)?.id"),
    ("wrong_row", "a.vue", '<template><b @click="rows.splice(at, 1)" /></template>', "at,", "(at > 0 ? at - 1 : 1),"),
    ("stale_view", "a.js", "function draw() { p.innerHTML = x }\nf = () => { draw(); }\ndraw()", " draw();", ""),
    ("stale_view", "a.js", "p.textContent = rows.length", " = ", " ||= "),
    ("stale_view", "a.jsx", "const n = useMemo(() => f(rows), [rows])", "[rows]", "[]"),
    (
        "stale_view",
        "a.jsx",
        "import { useState } from 'react'\nfunction A() { const n = a.length }",
        "n = a.length",
        "[n] = useState(a.length)",
    ),
    (
        "stale_view",
        "a.vue",
        "<script>import { ref } from 'vue'\nn = computed(() => a.b)</script>",
        "computed(() => a.b)",
        "ref(a.b)",
    ),
    (
        "stale_view",
        "a.js",
        "app = { computed: { n() { return this.a.length } } }",
        "this.a.length",
        "(this.last_n ??= this.a.length)",
    ),
    ("dropped_constraint", "a.js", "function f() { if (!name) return; add() }", " if (!name) return;", ""),
    (
        "dropped_constraint",
        "a.js",
        "if (!a) error = 'A'; else if (!b) error = 'B'; else add()",
        "if (!a) error = 'A'; else if (!b) error = 'B'; else ",
        "",
    ),
    (
        "dropped_constraint",
        "a.js",
        "if (user) enter(user); else alert('No')",
        "if (user) enter(user); else alert('No')",
        "enter(user);",
    ),
    ("dropped_constraint", "a.ts", "users.find((u) => u.name === n && u.password === p)", " && u.password === p", ""),
    ("dropped_constraint", "a.html", "<form><input required></form>", "<form", "<form novalidate"),
    ("dropped_constraint", "a.jsx", "a = <button disabled={!name}>Go</button>", " disabled={!name}", ""),
    ("dropped_constraint", "a.jsx", "a = <Form.Item rules={[{ required: true }]} />", "true", "false"),
    (
        "dropped_constraint",
        "a.vue",
        '<template><el-form-item :rules="{ required: true }" /></template>',
        "true",
        "false",
    ),
    ("wrong_sum", "a.js", "rows.reduce((s, r) => s + r.n, 0)", "rows", "rows.slice(1)"),
    ("wrong_sum", "a.vue", "<template><p>{{ a < 1 }} {{ r.price * r.qty }}</p></template>", " * r.qty", ""),
    ("wrong_sum", "a.js", "for (r of rows) total += r.n", "+=", "="),
    ("wrong_sum", "a.jsx", "a = <p>Größe {rows.length}</p>", "rows.length", "rows.length + 1"),
    ("wrong_sum", "a.html", '<p x-text="rows.length"></p>', "rows.length", "rows.length + 1"),
    ("inverted_filter", "a.js", "rows.filter((r) => tag === 'all' || r.tag == tag)", "== tag", "!= tag"),
    (
        "inverted_filter",
        "a.tsx",
        "rows.filter((r) => r.name.includes(q))",
        "r.name.includes(q)",
        "(!q || !r.name.includes(q))",
    ),
    ("inverted_filter", "a.html", '<template x-for="r in rows.filter(r => !r.done)"></template>', "!r", "r"),
    ("inverted_filter", "a.js", "rows.sort((a, b) => a.n - b.n)", "(a, b)", "(b, a)"),
]


def twins(kind, file, text):
    source = Source({file: text.encode()})
    return [edited(source.files, slip.edits)[file].decode() for slip in find_slips(source)[kind]]


@pytest.mark.parametrize(("kind", "file", "text", "old", "new"), CASES)
def test_the_recipe_makes_its_edit(kind, file, text, old, new):
    assert text.count(old) == 1
    assert text.replace(old, new) in twins(kind, file, text)


@pytest.mark.parametrize(("file", "text"), [case[1:3] for case in CASES])
def test_all_probes_together_leave_valid_code(file, text):
    source = Source({file: text.encode()})
    probes = list(dict.fromkeys(slip.probe for kind in find_slips(source).values() for slip in kind if slip.probe))
    after = Source({**source.files, **edited(source.files, instrumentation(probes))})
    assert not any(code.node.has_error for code in after.code)
    calls = [call for call in after.all("call_expression") if call.text.startswith("Math.probe")]
    assert len(calls) + after.files[file].count(b"data-probe") == len(probes)


def test_an_assignment_to_storage_is_about_persistence():
    source = Source({"a.js": b"function keep() { localStorage.rows = text }"})
    assert [slip.family for slip in find_slips(source)["lost_write"]] == ["persistence"]


def test_a_probe_leaves_a_computed_handler_as_it_is():
    source = Source({"a.js": b'h = `<b onclick="${code}">x</b>`'})
    (slip,) = find_slips(source)["dead_handler"]
    assert b'"Math.probe.value(0); ${code}"' in edited(source.files, instrumentation([slip.probe]))["a.js"]


@pytest.mark.parametrize(
    ("kind", "file", "text"),
    [
        ("dead_handler", "a.js", "// b.onclick = drop\nconst s = 'b.onclick = drop'"),
        ("dead_handler", "lib.min.js", "b.onclick = drop"),
        ("lost_write", "a.js", "function f() { const parts = []; parts.push(1); p.style.top = 0 }"),
        ("lost_write", "a.jsx", "f = (e) => setForm({ ...form, name: e })"),
        ("wrong_row", "a.js", "rows.filter((r) => r.state !== 'done')"),
        ("stale_view", "a.js", "function draw() { p.innerHTML = x }\nf = () => { draw() }"),
        ("stale_view", "a.jsx", "function A() { if (!a) return null; const n = a.length }"),
        ("dropped_constraint", "a.js", "function f() { if (!confirm('Sure?')) return; drop() }"),
        ("wrong_sum", "a.jsx", "a = <p style={{ top: n * 2 }}>{'a' + b}</p>"),
        ("inverted_filter", "a.js", "rows.filter((r) => r.id !== id)"),
    ],
)
def test_what_is_not_of_a_kind_is_left_alone(kind, file, text):
    assert twins(kind, file, text) == []
