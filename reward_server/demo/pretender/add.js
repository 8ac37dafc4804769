export function addBook(title) {
  return `Added “${title}”.`;
}
