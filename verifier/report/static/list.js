// Filters and sorts the list of rollouts, and picks two to compare.
const table = document.getElementById("rollouts");
const [text, tag, count, compare] = ["text", "tag", "count", "compare"].map((id) => document.getElementById(id));
const rows = [...table.tBodies[0].rows];
const picked = () => [...table.querySelectorAll("input:checked")].map((box) => box.value);

function refresh() {
  const words = text.value.toLowerCase().split(/\s+/);
  for (const row of rows) {
    const said = row.querySelector(".page").textContent.toLowerCase();
    const tagged = !tag.value || row.dataset.tags.split(" ").includes(tag.value);
    row.hidden = !(tagged && words.every((word) => said.includes(word)));
  }
  count.textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
  compare.disabled = picked().length !== 2;
}

function sortBy(header) {
  const ascending = header.ariaSort !== "ascending";
  for (const other of header.parentNode.children) other.ariaSort = null;
  header.ariaSort = ascending ? "ascending" : "descending";
  const cell = (row) => row.cells[header.cellIndex].textContent.trim();
  const number = (row) => (cell(row) === "–" ? -1 : Number(cell(row)));
  const order = header.classList.contains("number")
    ? (a, b) => number(a) - number(b)
    : (a, b) => cell(a).localeCompare(cell(b), "en", { numeric: true });
  for (const row of rows.toSorted((a, b) => (ascending ? order(a, b) : order(b, a)))) table.tBodies[0].append(row);
}

for (const button of table.tHead.querySelectorAll("button")) {
  button.addEventListener("click", () => sortBy(button.parentNode));
}
for (const button of document.querySelectorAll("[data-tag]")) {
  button.addEventListener("click", () => {
    tag.value = button.dataset.tag;
    refresh();
  });
}
compare.addEventListener("click", () => {
  const [a, b] = picked();
  location.href = `compare.html?${new URLSearchParams({ a, b })}`;
});
addEventListener("input", refresh);
addEventListener("pageshow", refresh); // Going back restores the filters' values.
