// Stand-ins for remote images and web fonts. The same address always gives the same bytes.
const crypto = require("node:crypto");

const FONT_HOSTS = /^(fonts\.(googleapis\.com|googleapis\.cn|bunny\.net|loli\.net)|api\.fontshare\.com)$/;
const FONTS = "https://unpkg.com/@fontsource-variable";
const SERIF = /(?<!sans.?)serif|playfair|merriweather|lora|garamond|baskerville|cormorant|crimson|fraunces|cinzel|slab/i;
const LARGEST_SIDE = 4000;

function fontFace(family) {
  if (/^material (icons|symbols)/i.test(family)) {
    const source = /icons/i.test(family)
      ? "https://unpkg.com/material-icons/iconfont/material-icons.woff2"
      : `${FONTS}/material-symbols-outlined/files/material-symbols-outlined-latin-wght-normal.woff2`;
    return `@font-face{font-family:"${family}";src:url(${source})}
.${family.toLowerCase().replaceAll(" ", "-")}{font:normal 24px/1 "${family}";letter-spacing:normal;text-transform:none;display:inline-block;white-space:nowrap}`;
  }
  const name = /\b(mono|code)\b/i.test(family) ? "jetbrains-mono" : SERIF.test(family) ? "lora" : "inter";
  return `@font-face{font-family:"${family}";font-weight:100 900;src:url(${FONTS}/${name}/files/${name}-latin-wght-normal.woff2)}`;
}

function fontSheet(url) {
  const asked = [...url.searchParams.getAll("family"), ...url.searchParams.getAll("f[]")].flatMap((list) => list.split("|"));
  const families = asked.map((family) => family.split(/[:@]/)[0].replaceAll("-", " ").replace(/[^\w ]/g, ""));
  return { type: "text/css", body: families.map(fontFace).join("\n") };
}

// Placeholder services and image hosts take the size in the path or the query.
function imageSize(url) {
  const query = (...names) => names.map((name) => Number(url.searchParams.get(name))).find((value) => value >= 1);
  const inPath = /\/(\d{2,4})(?:[x/](\d{2,4}))?(?:\.\w+|\/|$)/.exec(url.pathname.replace(/\/(id|seed|photos)\/[^/]+/, ""));
  const square = query("size", "s");
  if (square) return [square, square];
  const [width, height] = [query("w", "width"), query("h", "height")];
  if (width || height) return [width ?? height * 1.5, height ?? width / 1.5];
  if (/avatar|portrait|dicebear/.test(url.href) && !inPath?.[2]) return [160, 160];
  return inPath ? [Number(inPath[1]), Number(inPath[2] ?? inPath[1])] : [900, 600];
}

// Muted hills under a sky: of middle tone, like most photographs, and cheap to draw.
function picture(url) {
  const [width, height] = imageSize(url).map((side) => Math.min(LARGEST_SIDE, Math.round(side)));
  const seed = crypto.createHash("sha256").update(url.hostname + url.pathname + url.search).digest();
  const tone = (turn, lightness) => `hsl(${Math.round(seed[0] * 1.41) + turn},30%,${lightness}%)`;
  const hill = (level, at, lightness) =>
    `<path d="M0 ${level + (seed[at] % 12)}Q${20 + (seed[at + 1] % 25)} ${level - 18} 55 ${level + 2}T100 ${level - (seed[at + 2] % 10)}V100H0Z" fill="${tone(25, lightness)}"/>`;
  const body = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice">
<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${tone(0, 42)}"/><stop offset=".7" stop-color="${tone(35, 62)}"/></linearGradient>
<rect width="100" height="100" fill="url(#sky)"/><circle cx="${20 + (seed[1] % 60)}" cy="36" r="7" fill="${tone(50, 78)}"/>${hill(56, 2, 38)}${hill(70, 5, 27)}</svg>`;
  return { type: "image/svg+xml", body };
}

function standIn(url, request) {
  const accepts = request.headers.accept ?? "";
  if (FONT_HOSTS.test(url.hostname)) return fontSheet(url);
  // The browser says what it wants the reply for, which a list of image hosts could only guess.
  return accepts.startsWith("image/") ? picture(url) : null;
}

module.exports = { standIn };
