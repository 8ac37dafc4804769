const form = document.querySelector("form");
const toast = document.querySelector("#toast");
const items = JSON.parse(localStorage.getItem("items") ?? '["Rice", "Lentils"]');

function render() {
  const rows = items.map((name) => Object.assign(document.createElement("li"), { textContent: name }));
  document.querySelector("ul").replaceChildren(...rows);
  document.querySelector("#count").textContent = `${items.length} items`;
}

function add(name) {
  items.push(name);
  localStorage.setItem("items", JSON.stringify(items));
  render();
  toast.className = "on";
  setTimeout(() => (toast.className = ""), 2000);
}

form.onsubmit = (event) => {
  event.preventDefault();
  const name = form.elements.food.value.trim();
  if (!name) return alert("Name the item");
  add(name);
  form.reset();
};
render();
