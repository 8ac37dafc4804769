// The built site. Nothing is kept in memory, because the folder's content changes between rollouts.
const path = require("node:path");
const { fileIn } = require("./files.cjs");

function fromSite(folder, url, request) {
  const name = decodeURIComponent(url.pathname);
  const navigates = (request.headers.accept ?? "").startsWith("text/html");
  // A static host takes no posts.
  if (request.method !== "GET" && request.method !== "HEAD") return null;
  const exact = fileIn(folder, name.endsWith("/") ? `${name}index.html` : name);
  if (exact || !navigates) return exact ?? (name === "/favicon.ico" ? { status: 204 } : null);
  if (fileIn(folder, `${name}/index.html`)) return { status: 302, location: `${path.join(url.pathname, "/")}${url.search}` };
  // A link to a page that was never written must not look like a working one.
  if (/^\/api(\/|$)|\.html?$/.test(name)) return null;
  return fileIn(folder, `${name}.html`) ?? fileIn(folder, "index.html");
}

module.exports = { fromSite };
