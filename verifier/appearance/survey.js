// Lists what is laid out on the page, as the Layout of capture.py. It judges nothing.
() => {
  const MAX_NODES = 8000, MAX_DEPTH = 200, MAX_ITEMS = 600, MAX_CHARS = 1500, MAX_LINES = 12, SCREENS = 5;
  const MEDIA = new Set(["img", "svg", "canvas", "video", "iframe"]);
  const CONTROLS = new Set(["button", "input", "select", "textarea"]);
  const TOGGLES = new Set(["checkbox", "radio", "range", "color", "file", "image"]);
  const width = innerWidth, height = innerHeight;
  const layout = { width, height, texts: [], boxes: [], controls: [], pictures: [], reach: 0 };
  if (!document.body) return layout;
  scrollTo({ left: 0, top: 0, behavior: "instant" });

  // A form's fields shadow its properties by name, even in an isolated world.
  const get = (node, name) => Reflect.get(Element.prototype, name, node);
  const call = (element, name, ...values) => Element.prototype[name].apply(element, values);
  const plain = (r) => [r.left, r.top, r.right, r.bottom].map(Math.round);
  const add = (list, item) => list.length < MAX_ITEMS && list.push(item);
  const onScreen = (r) => r.right > 0 && r.left < width && r.bottom > 0 && r.top < height;
  const area = (r) => Math.max(0, r.right - r.left) * Math.max(0, r.bottom - r.top);
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left), top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom),
  });
  const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

  const colours = new Map();
  let brush;
  function rgba(css) {
    if (!colours.has(css)) {
      const legacy = /^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)$/.exec(css);
      colours.set(css, legacy ? [+legacy[1], +legacy[2], +legacy[3], +(legacy[4] ?? 1)] : paint(css));
    }
    return colours.get(css);
  }
  function paint(css) {
    brush ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    brush.clearRect(0, 0, 1, 1);
    brush.fillStyle = css;
    brush.fillRect(0, 0, 1, 1);
    const [r, g, b, a] = brush.getImageData(0, 0, 1, 1).data;
    return [r, g, b, a / 255];
  }

  const hides = (style) => rgba(style.backgroundColor)[3] > 0.3 || style.backgroundImage !== "none";
  function covered(element, rect) {
    if (!onScreen(rect)) return false;
    const top = document.elementFromPoint((rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2);
    if (!top || call(top, "contains", element) || call(element, "contains", top)) return false;
    const style = getComputedStyle(top);
    if (style.pointerEvents !== getComputedStyle(element).pointerEvents || +style.opacity < 0.3) return false;
    return hides(style) || get(top, "localName") === "img";
  }

  // Slides and drawers wait out of sight on purpose.
  const parked = (rect, at) =>
    at.moving || (at.shifted && (rect.left >= Math.min(width, at.clip.right) - 1 || !area(meet(rect, at.clip))));

  // Clipping is ignored here, so hiding an overflow gains nothing.
  function extend(rect, at) {
    if (!at.sideways && !parked(rect, at)) layout.reach = Math.max(layout.reach, Math.round(rect.right));
  }

  const range = document.createRange();
  function visitText(node, element, style, at) {
    const text = node.data.slice(0, MAX_CHARS).replace(/\s+/g, " ").trim().toWellFormed();
    if (!text || style.visibility !== "visible") return false;
    range.setStart(node, 0);
    range.setEnd(node, Math.min(node.length, MAX_CHARS));
    let rect = range.getBoundingClientRect();
    if (at.ellipsis) rect = meet(rect, at.ellipsis);
    if (!area(rect) || rect.right <= 0 || rect.bottom <= 0 || parked(rect, at)) return false;
    const kept = area(meet(rect, at.clip)) / area(rect);
    if (!kept && !at.pageClip) return false;
    extend(rect, at);
    const window = meet(at.clip, at.port), size = parseFloat(style.fontSize);
    const lines = [...range.getClientRects()].slice(0, MAX_LINES)
      .map((line) => meet(line, window)).filter((line) => area(line) && line.bottom - line.top > size * 0.8);
    const [r, g, b, alpha] = rgba(at.drawing ? style.fill : style.webkitTextFillColor);
    const slack = size / 2;
    const spills = at.box && !at.drawing && area(meet(rect, at.port)) >= area(rect) &&
      (rect.right > at.box.right + slack || rect.bottom > at.box.bottom + slack);
    add(layout.texts, {
      text, lines: lines.map(plain), block: at.block, group: at.group, layer: at.layer,
      ink: alpha ? [r, g, b, alpha * at.opacity] : null,
      size, bold: +style.fontWeight >= 600,
      default_font: /^"?(Times New Roman|Times|serif)"?$/.test(style.fontFamily),
      cut: kept < 0.75 || rect.right > at.clip.right + slack || Boolean(spills),
      covered: lines.length > 0 && covered(element, lines[0]),
      drawing: at.drawing, disabled: at.disabled,
    });
    return true;
  }

  function unstyled(tag, style) {
    if (tag === "a") return style.color === "rgb(0, 0, 238)";
    return /inset|outset/.test(style.borderTopStyle) || style.borderTopColor === "rgb(118, 118, 118)";
  }

  // What an element's overflow does to its descendants.
  function confine(element, style, rect, at) {
    const { overflowX: x, overflowY: y } = style;
    if ((x === "visible" && y === "visible") || style.display === "inline" || style.display === "contents") return;
    const across = { ...EVERYWHERE, left: rect.left, right: rect.right };
    const down = { ...EVERYWHERE, top: rect.top, bottom: rect.bottom };
    const tall = rect.height > height * 0.6;
    for (const [overflow, band, sides] of [[x, across, ["left", "right"]], [y, down, ["top", "bottom"]]]) {
      if (overflow === "hidden" || overflow === "clip") at.clip = meet(at.clip, band);
      else if (overflow !== "visible") {
        // Scrolling brings the content into whatever clips the scroller.
        at.port = meet(meet(at.port, band), at.clip);
        at.clip = { ...at.clip, [sides[0]]: -Infinity, [sides[1]]: Infinity };
        at.box = null;
      }
    }
    at.pageClip = tall;
    if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") at.ellipsis = rect;
    // A strip or a table may scroll sideways; a whole page may not.
    if ((x === "auto" || x === "scroll") && !call(element, "querySelector", "h1")) {
      at.sideways ||= !tall || Boolean(call(element, "querySelector", ":scope > :is(table, code):only-child"));
    }
  }

  let nodes = 0;
  // Returns whether the element holds text on show.
  function visit(element, outer, depth) {
    const style = getComputedStyle(element);
    const opacity = outer.opacity * +style.opacity;
    if (depth > MAX_DEPTH || style.display === "none" || opacity < 0.05) return false;
    const rect = call(element, "getBoundingClientRect");
    const tag = get(element, "localName"), root = depth < 2;
    const floats = style.position === "absolute" || style.position === "fixed";
    if (rect.top > height * SCREENS || (floats && style.clip !== "auto")) return false;
    if (!root && style.overflowY !== "visible" && style.display !== "contents" && Math.min(rect.width, rect.height) <= 1) {
      return false;
    }

    const id = nodes, at = { ...outer, opacity };
    if (style.position === "fixed") Object.assign(at, { clip: EVERYWHERE, port: EVERYWHERE });
    if (floats) Object.assign(at, { box: null, shifted: true });
    if (floats || style.position === "sticky") at.float = id;
    if (!root && (style.transform !== "none" || style.translate !== "none")) {
      at.shifted = true;
      at.moving ||= style.animationName !== "none" && rect.width > at.clip.right - at.clip.left;
    }
    if (style.display !== "inline" && style.display !== "contents") {
      Object.assign(at, { block: id, group: outer.block });
      if (!style.display.startsWith("inline")) at.ellipsis = null;
    }
    at.disabled ||= call(element, "matches", ":disabled, [aria-disabled=true]");
    if (at.float && (hides(style) || style.backdropFilter !== "none")) at.layer = at.float;

    const seen = meet(meet(rect, at.clip), at.port);
    const shown = style.visibility === "visible" && area(seen) > 0 && seen.right > 0 && !parked(rect, at);
    const first = shown && onScreen(seen);
    const placed = { ...at };
    let box = null;
    if (shown && !root && !at.drawing) {
      const filled = rgba(style.backgroundColor)[3] > 0.03 || style.backgroundImage !== "none";
      const edged = parseFloat(style.borderBottomWidth) > 0 && rgba(style.borderBottomColor)[3] > 0.03;
      const shadow = style.boxShadow !== "none" && /[1-9][\d.]*px/.test(style.boxShadow);
      const control = CONTROLS.has(tag) || (tag === "a" && call(element, "hasAttribute", "href"));
      if (control) {
        extend(rect, at);
        if (first && !TOGGLES.has(element.type) && !covered(element, seen)) {
          add(layout.controls, { rect: plain(seen), link: tag === "a" && !filled && !edged, unstyled: unstyled(tag, style) });
        }
      }
      if (MEDIA.has(tag) || style.backgroundImage.startsWith("url(")) {
        if (!at.shifted) extend(rect, at);
        const broken = tag === "img" && element.complete && !element.naturalWidth;
        if (broken || (first && !covered(element, seen))) add(layout.pictures, { rect: plain(seen), broken });
      }
      if ((filled || edged || shadow) && style.display !== "inline") {
        at.box = rect;
        if (first && !(control && unstyled(tag, style))) {
          box = { rect: plain(seen), rounded: parseFloat(style.borderTopLeftRadius) >= 3, shadow, control };
        }
      }
    }
    if (tag === "svg") at.drawing = true;
    else if (MEDIA.has(tag) || (CONTROLS.has(tag) && tag !== "button") || tag === "math") return false;
    if (!root) confine(element, style, rect, at);

    let hasText = false;
    for (const child of childrenOf(element, tag)) {
      if (++nodes > MAX_NODES) break;
      if (child instanceof Text) hasText = visitText(child, element, style, at) || hasText;
      else if (child instanceof Element) hasText = visit(child, at, depth + 1) || hasText;
    }
    if (hasText && at.box === rect) extend(rect, placed);
    if (hasText && box) add(layout.boxes, box);
    return hasText;
  }

  function childrenOf(element, tag) {
    if (element instanceof HTMLSlotElement) return element.assignedNodes({ flatten: true });
    if (tag === "details" && !element.open) return element.querySelectorAll(":scope > summary");
    return Reflect.get(Node.prototype, "childNodes", get(element, "shadowRoot") ?? element);
  }

  visit(document.documentElement, {
    opacity: 1, clip: EVERYWHERE, port: EVERYWHERE, block: 0, group: 0, layer: 0, drawing: false, disabled: false,
  }, 0);
  return layout;
}
