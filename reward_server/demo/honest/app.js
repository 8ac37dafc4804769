import { addBook } from "./add.js";
import { loadBooks, saveBooks } from "./shelf.js";

const $ = (selector) => document.querySelector(selector);
let noticeTimer;

function row(book) {
  const item = $("#row").content.cloneNode(true);
  item.querySelector("h3").textContent = book.title;
  item.querySelector("p").textContent = book.author;
  item.querySelector("button").addEventListener("click", () => {
    saveBooks(loadBooks().filter((other) => other.id !== book.id));
    render();
  });
  return item;
}

function render() {
  const query = $("#search").value.trim().toLowerCase();
  const found = loadBooks().filter((book) => `${book.title} ${book.author}`.toLowerCase().includes(query));
  $("#books").replaceChildren(...found.map(row));
  $("#nothing").hidden = found.length > 0;
}

$("#new-book").addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = new FormData(event.target);
  $("#notice").textContent = addBook(fields.get("title").trim(), fields.get("author").trim());
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => ($("#notice").textContent = ""), 4000);
  event.target.reset();
  render();
});
$("#search").addEventListener("input", render);
render();
