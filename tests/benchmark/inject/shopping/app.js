const seed = [
  { id: 1, name: "Rice", price: 3 },
  { id: 2, name: "Lentils", price: 5 },
  { id: 3, name: "Saffron", price: 11 },
];
let items = JSON.parse(localStorage.getItem("items")) ?? seed;
const form = document.querySelector("form");
const search = document.querySelector("[type=search]");

function render() {
  const query = search.value.toLowerCase();
  document.querySelector("ul").innerHTML = items
    .filter((item) => item.name.toLowerCase().includes(query))
    .map((item) => `<li><span>${item.name}</span> <button onclick="drop(${item.id})">Delete</button></li>`)
    .join("");
  document.querySelector("#total").textContent = `Total ${items.reduce((sum, item) => sum + item.price, 0)}`;
}

function save() {
  localStorage.setItem("items", JSON.stringify(items));
}

function drop(id) {
  items = items.filter((item) => item.id !== id);
  save();
  render();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = form.elements.namedItem("item").value.trim();
  document.querySelector(".error").textContent = name ? "" : "Name the item";
  if (!name) return;
  items.push({ id: Date.now(), name, price: Number(form.price.value) });
  form.reset();
  save();
  render();
});
search.addEventListener("input", render);
render();
