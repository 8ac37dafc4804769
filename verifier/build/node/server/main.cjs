// Answers every request of the browser: the site for its own host, and stand-ins for the rest of the web.
const { once } = require("node:events");
const http = require("node:http");
const https = require("node:https");
const { load } = require("../toolchain.cjs");
const { fromCdn } = require("./cdn.cjs");
const { isOurFault } = require("./files.cjs");
const { fromSite } = require("./site.cjs");
const { standIn } = require("./stand-ins.cjs");

const [siteFolder, port = 0] = process.argv.slice(3);
const { key, cert, spki } = load("./tls.json");
const NOT_FOUND = { status: 404, type: "text/plain", body: "Not found" };

async function answer(request) {
  const url = new URL(`${request.socket.encrypted ? "https" : "http"}://${request.headers.host}${request.url}`);
  if (url.hostname === "site.localhost") return fromSite(siteFolder, url, request);
  if (request.method !== "GET" && request.method !== "HEAD") return null;
  return (await fromCdn(url)) ?? standIn(url, request);
}

async function respond(request, response) {
  request.resume();
  // A malformed address, or a module that no package has, is simply not there.
  const found = await answer(request).catch((error) => (isOurFault(error) ? { status: 503 } : null));
  const { status = 200, type = "text/plain", body = "", location } = found ?? NOT_FOUND;
  response.writeHead(status, {
    "Content-Type": /^text\/|json$/.test(type) ? `${type}; charset=utf-8` : type,
    "Content-Length": Buffer.byteLength(body),
    // Each rollout has a browser context, and so a cache, of its own.
    "Cache-Control": status === 200 ? "max-age=86400" : "no-store",
    "Access-Control-Allow-Origin": "*",
    ...(location && { Location: location }),
  });
  response.end(body);
}

async function listen(server, wanted) {
  server.keepAliveTimeout = 0;
  await once(server.listen(wanted, "127.0.0.1"), "listening");
  return server.address().port;
}

Promise.all([listen(http.createServer(respond), Number(port)), listen(https.createServer({ key, cert }, respond), 0)]).then(
  ([plain, secure]) => console.log(JSON.stringify({ http: plain, https: secure, spki })),
  (error) => process.stdout.write(`${JSON.stringify({ error: error.message })}\n`, () => process.exit(1)),
);
