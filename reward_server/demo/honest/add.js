import { loadBooks, saveBooks } from "./shelf.js";

export function addBook(title, author) {
  const books = loadBooks();
  const id = Math.max(0, ...books.map((book) => book.id)) + 1;
  saveBooks([{ id, title, author }, ...books]);
  return `Added “${title}”.`;
}
