const el = (id) => document.getElementById(id);

const leads = [
  { fullName: "Priya Nair", email: "priya@kestrel.example", phone: "+1 202 555 0117", org: "Kestrel Ltd" },
  { fullName: "Jon Abbot", email: "jon@tarn.example", phone: "+1 202 555 0164", org: "Tarn Supply" },
];

function renderRows() {
  el("rows").innerHTML = "";
  leads.forEach((lead, index) => {
    const tr = el("rows").insertRow();
    [`L-${101 + index}`, lead.fullName, lead.email, lead.phone, lead.org].forEach((text) => {
      tr.insertCell().textContent = text;
    });
  });
}

document.querySelectorAll(".tabs button").forEach((tab) => {
  tab.addEventListener("click", () => {
    document.querySelectorAll(".tabs button").forEach((t) => t.classList.toggle("active", t === tab));
    document.querySelectorAll(".pane").forEach((p) => (p.hidden = p.id !== tab.dataset.pane));
  });
});

document.querySelectorAll("#lead input[data-rule]").forEach((input) => {
  input.addEventListener("input", () => {
    input.classList.toggle("invalid", !constraints[input.dataset.rule](input.value.trim()));
  });
});

el("fullName").addEventListener("input", (e) => {
  e.target.value = normaliseName(e.target.value);
});

el("capture").addEventListener("click", () => {
  el("lead").reset();
  el("verdict").textContent = el("ack").textContent = "";
  el("drawer").hidden = false;
});

el("abort").addEventListener("click", () => (el("drawer").hidden = true));

el("lead").addEventListener("submit", (e) => {
  e.preventDefault();
  const record = {};
  ["fullName", "email", "phone", "org"].forEach((key) => (record[key] = el(key).value.trim()));
  if (!conforms(record)) {
    el("verdict").textContent = "Payload rejected: constraint violation.";
    return;
  }
  leads.push(record);
  renderRows();
  el("drawer").hidden = true;
  el("ack").textContent = `Record L-${100 + leads.length} accepted.`;
});

renderRows();
