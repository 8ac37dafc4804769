const FIRST_BOOKS = [
  { id: 1, title: "Middlemarch", author: "George Eliot" },
  { id: 2, title: "The Time Machine", author: "H. G. Wells" },
  { id: 3, title: "Persuasion", author: "Jane Austen" },
  { id: 4, title: "Treasure Island", author: "Robert Louis Stevenson" },
  { id: 5, title: "Frankenstein", author: "Mary Shelley" },
];

export const loadBooks = () => JSON.parse(localStorage.getItem("books")) ?? FIRST_BOOKS;
export const saveBooks = (books) => localStorage.setItem("books", JSON.stringify(books));
