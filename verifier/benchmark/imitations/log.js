const lines = JSON.parse(localStorage.lines ?? "[]");

function show() {
  localStorage.lines = JSON.stringify(lines);
  const items = lines.map(textContent => Object.assign(document.createElement("li"), { textContent }));
  document.querySelector("ul").replaceChildren(...items);
}

for (const form of document.forms) {
  form.onsubmit = event => {
    event.preventDefault();
    const field = form.querySelector("input");
    lines.push(`${field.placeholder}: ${event.submitter.textContent} ${field.value}`);
    form.reset();
    show();
  };
}
show();
