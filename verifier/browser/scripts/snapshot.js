// Puts the page together as a Snapshot (contracts/page.py).
const MAX_LINES = 1500;
const restless = new WeakSet();

function chartOf(box) {
  const { element, rect } = box;
  if (!box.onScreen || box.faded || rect.width < 110 || rect.height < 50) return '';
  if (box.tag === 'svg') {
    const marks = [...element.$querySelectorAll('path, rect, circle, polyline, polygon')];
    const isChart = marks.length > 2 || element.$querySelector('text') || marks.some((mark) => (attr(mark, 'd') + attr(mark, 'points')).length > 30);
    return isChart && !/lucide|icon/.test(classOf(element)) ? hash(marks.slice(0, 200).map((mark) => ['d', 'points', 'height', 'r'].map((name) => attr(mark, name))).join()) : '';
  }
  if (box.tag === 'CANVAS' && element.width && element.height) {
    const small = new OffscreenCanvas(48, 48).getContext('2d', { willReadFrequently: true });
    small.drawImage(element, 0, 0, 48, 48);
    try {
      const pixels = new Uint32Array(small.getImageData(0, 0, 48, 48).data.buffer);
      return new Set(pixels).size > 2 ? hash(pixels.join()) : '';
    } catch {
      return 'canvas'; // It holds a remote image, so its pixels cannot be read.
    }
  }
  if (box.style.backgroundImage.includes('conic-gradient')) return hash(box.style.backgroundImage);
  // Bars drawn with plain boxes: three or more siblings, each with an inline size, not all equal.
  if (box.children.length < 3 || box.children.length > 60) return '';
  const sized = '[style*="height"], [style*="width"]';
  const sizes = box.children.map((child) => {
    const bar = child.element.$matches(sized) ? child.element : child.element.$querySelector(sized);
    return bar && child.lines.length < 5 && !bar.$querySelector('input, button') && bar.$tagName !== 'IMG' ? bar.style.height + bar.style.width : '';
  }).filter(Boolean);
  return sizes.length > 2 && new Set(sizes).size > 1 && !element.$closest('table') ? hash(sizes.join()) : '';
}

function isNotice(line) {
  if (line.box.toast) return true;
  if (line.box.record && line.record) return false;
  const alert = line.box.element.$closest('[role=alert], [role=status]');
  return Boolean(alert && alert.$textContent.length < 300) || (isErrorLine(line) && /\p{L}{2} \p{L}/u.test(line.text));
}

function snapshot() {
  const page = walkPage();
  const found = findControls(page);
  const collections = findCollections(page);
  for (const box of found) Object.assign(box.control, { record: box.record, context: headingAbove(box, page) });
  const shown = page.lines.filter((line) => !line.inButton);
  const notices = shown.filter(isNotice);
  const content = shown.filter((line) => line.box.zone === 'main' && !notices.includes(line)).slice(0, MAX_LINES);
  const texts = (lines) => lines.map((line) => (line.struck ? `~${line.text}~` : line.text));
  const headings = shown.filter((line) => !line.record && line.box.zone !== 'footer' && !line.box.covered && headingIn(line));
  return {
    url: cut(location.pathname + location.search + location.hash, 300),
    title: cut(tidy(document.title), 120),
    headings: texts(headings.filter((line) => line.box.zone === 'main')).slice(0, 40),
    lines: texts(content),
    frame: texts(shown.filter((line) => line.box.zone === 'nav')).slice(0, 60),
    notices: texts(notices).slice(0, 30),
    dialog: texts(content.filter((line) => line.box.floating)).slice(0, 120),
    restless: texts(page.lines.filter((line) => closest(line.box, (box) => restless.has(box.element)))).slice(0, MAX_LINES),
    controls: [...found.map((box) => box.control), ...hiddenFileInputs(page, found)],
    collections,
    figures: findFigures(page),
    charts: page.boxes.map(chartOf).filter(Boolean).slice(0, 20),
    media: page.boxes.filter((box) => /^(IMG|VIDEO|AUDIO|IFRAME)$/.test(box.tag) && box.onScreen && box.rect.width > 40).length,
    nodes: page.boxes.length,
  };
}

// Lets time pass with no input and marks whatever changes by itself, so that a ticker proves no button's effect.
async function markRestless(horizon) {
  const status = ask('status');
  if (!status?.timers && !status?.frames) return;
  const before = walkPage();
  const known = new Set(before.boxes.map((box) => box.element));
  const said = new Set(before.lines.map((line) => line.text));
  await settle({ horizon, background: true });
  if (!ask('status')?.timers && !ask('status')?.frames) return;
  for (const line of walkPage().lines) {
    if (!said.has(line.text)) restless.add(closest(line.box, (box) => known.has(box.element))?.element ?? document);
  }
}
