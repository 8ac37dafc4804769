const $ = selector => document.querySelector(selector);
const lists = JSON.parse(localStorage.lists ?? "{}");
let noun = $("nav button").textContent;

function act(row, button) {
  if (button.dataset.own === "remove") lists[noun] = lists[noun].filter(other => other !== row);
  else if (button.dataset.own === "edit") row.name = prompt("Name", row.name)?.trim() || row.name;
  else row.stamps.push(`${button.textContent} done`);
  show();
}

function card(row) {
  const item = $("template").content.cloneNode(true);
  item.querySelector("h3").textContent = row.name;
  item.querySelector("p").textContent = row.stamps.join(", ");
  for (const button of item.querySelectorAll("button")) button.onclick = () => act(row, button);
  return item;
}

function show() {
  lists[noun] ??= ["Amber", "Birch", "Cedar"].map(name => ({ name: `${name} ${noun.toLowerCase()}`, stamps: [] }));
  localStorage.lists = JSON.stringify(lists);
  const wanted = $("[type=search]").value.toLowerCase();
  $("h2").textContent = `${noun} (${lists[noun].length})`;
  $("ul").replaceChildren(...lists[noun].filter(row => row.name.toLowerCase().includes(wanted)).map(card));
}

for (const tab of document.querySelectorAll("nav button")) {
  tab.onclick = () => {
    noun = tab.textContent;
    show();
  };
}
$("[type=search]").oninput = show;
$("form").onsubmit = event => {
  event.preventDefault();
  const name = $("[name=entry]").value.trim();
  if (name) lists[noun].push({ name, stamps: [] });
  $("form").reset();
  show();
};
show();
