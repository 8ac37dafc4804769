// Puts the page together as a Snapshot (contracts/page.py).
const MAX_LINES = 1500;
const MAX_CHART_LABELS = 24;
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
  // Bars drawn with plain boxes: three or more siblings (two in a box that calls itself a chart), each with an inline size, not all equal.
  const least = /chart|graph/i.test(classOf(element) + attr(element, 'id')) ? 2 : 3;
  if (box.children.length < least || box.children.length > 60) return '';
  const sized = '[style*="height"], [style*="width"]';
  const sizes = box.children.map((child) => {
    const bar = child.element.$matches(sized) ? child.element : child.element.$querySelector(sized);
    return bar && child.lines.length < 5 && !bar.$querySelector('input, button') && bar.$tagName !== 'IMG' ? bar.style.height + bar.style.width : '';
  }).filter(Boolean);
  return sizes.length >= least && new Set(sizes).size > 1 && !element.$closest('table') ? hash(sizes.join()) : '';
}

// The chart's own card, or else as much around it as is small and holds no other chart.
function panelOf(chart, charts) {
  const others = charts.filter((other) => !holds(chart, other) && !holds(other, chart));
  const isOwn = (box) => box.parent && box.lines.length - chart.lines.length <= MAX_CHART_LABELS
    && box.rect.height < chart.rect.height * 2 + 160 && !others.some((other) => holds(box, other));
  const isCard = (box) => box.boxed && box.lines.length > chart.lines.length;
  return closest(chart, (box) => isCard(box) || !box.parent || !isOwn(box.parent));
}

function textDrawnIn({ tag, element }) {
  if (tag === 'svg') {
    const isShown = (text) => text.$checkVisibility({ visibilityProperty: true });
    const texts = [...element.$querySelectorAll('text')].slice(0, 200).filter(isShown);
    return texts.map((text) => [...text.$childNodes].map((node) => node.$textContent).join(text.$children.length > 1 ? ' ' : ''));
  }
  // The answer comes from the page's own world, so it may be anything.
  const written = tag === 'CANVAS' && ask('written', [...document.getElementsByTagName('canvas')].indexOf(element));
  return Array.isArray(written) ? written.slice(0, 200).filter((text) => typeof text === 'string') : [];
}

function labelsOf(chart, charts, page) {
  const lines = panelOf(chart, charts).lines.filter((line) => !line.box.toast && !line.struck);
  // Cards of charts may pass for records, whose headings `headingAbove` skips.
  const heading = lines.findLast((line) => line.index < chart.firstLine && headingIn(line))?.text ?? headingAbove(chart, page);
  const texts = [...textDrawnIn(chart), ...lines.map((line) => line.text), attr(chart.element, 'aria-label')];
  const labels = [...new Set(texts.map(tidy))].filter((text) => text && text !== heading);
  // The ticks of an axis must not crowd out the legend.
  const isWorded = (text) => /\p{L}{2}/u.test(text);
  const kept = labels.toSorted((a, b) => isWorded(b) - isWorded(a)).slice(0, MAX_CHART_LABELS - 1);
  return [heading, ...labels.filter((text) => kept.includes(text))].map((text) => cut(text, 80));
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
  const drawings = page.boxes.map((box) => [box, chartOf(box)]).filter(([, drawing]) => drawing).slice(0, 20);
  const charts = drawings.map(([box]) => box);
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
    figure_lines: findFigureLines(page),
    charts: drawings.map(([, drawing]) => drawing),
    chart_labels: charts.map((chart) => labelsOf(chart, charts, page)),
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
