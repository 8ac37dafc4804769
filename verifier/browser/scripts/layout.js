// One walk over the document that finds what a user can see: boxes, layers and lines of text.
const MAX_NODES = 60000;
const POPUP_ROLES = /^(dialog|alertdialog|menu|listbox|tooltip)$/;
const TOAST = /toast|snackbar|sonner|(^|[\s-])(message|notification)-notice|\bel-(message|notification)(\s|$)/i;
const FILTERED_AWAY = /opacity\(0(\.0\d*)?\)|blur\((\d\d|[4-9])/;
const SKIPPED = new Set(['SCRIPT', 'STYLE', 'NOSCRIPT', 'TEMPLATE', 'OPTION', 'OPTGROUP', 'DATALIST']);
const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

const tidy = (text) => (text ?? '').replace(/\s+/g, ' ').trim().toWellFormed();
const cut = (text, length) => text.slice(0, length).toWellFormed();
const attr = (element, name) => element.$getAttribute(name) ?? '';
const classOf = (element) => attr(element, 'class');

const refs = new WeakMap();
const byRef = new Map();
let lastRef = 0;
function refOf(element) {
  if (!refs.has(element)) {
    refs.set(element, ++lastRef);
    byRef.set(lastRef, new WeakRef(element));
  }
  return refs.get(element);
}

function hash(text) {
  let value = 0;
  for (let i = 0; i < text.length; i++) value = (Math.imul(value, 31) + text.charCodeAt(i)) | 0;
  return (value >>> 0).toString(36);
}

const swatch = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
const colours = new Map();
function rgba(colour) {
  if (!colours.has(colour)) {
    swatch.clearRect(0, 0, 1, 1);
    swatch.fillStyle = colour;
    swatch.fillRect(0, 0, 1, 1);
    colours.set(colour, [...swatch.getImageData(0, 0, 1, 1).data]);
  }
  return colours.get(colour);
}

function overlaps(rect, clip) {
  return Math.min(rect.right, clip.right) - Math.max(rect.left, clip.left) > 1
    && Math.min(rect.bottom, clip.bottom) - Math.max(rect.top, clip.top) > 1;
}

function clipInside(style, rect, clip) {
  const [x, y] = [style.overflowX, style.overflowY];
  if (x === 'visible' && y === 'visible') return clip;
  if (!overlaps(rect, clip)) return { left: 0, top: 0, right: 0, bottom: 0 };
  const span = (mode, low, high) => {
    if (mode === 'visible') return [clip[low], clip[high]];
    if (mode === 'auto' || mode === 'scroll') return [-Infinity, Infinity];
    return [Math.max(clip[low], rect[low]), Math.min(clip[high], rect[high])];
  };
  const [[left, right], [top, bottom]] = [span(x, 'left', 'right'), span(y, 'top', 'bottom')];
  return { left, right, top, bottom };
}

function isLegible(box) {
  const { style } = box;
  if (box.faded || style.visibility !== 'visible' || parseFloat(style.fontSize) < 6) return false;
  if (style.backgroundClip === 'text' || box.parent?.style.backgroundClip === 'text') return true;
  const ink = rgba(box.element instanceof SVGElement ? 'black' : style.color);
  if (ink[3] < 25) return false;
  return !box.ground || [0, 1, 2].some((i) => Math.abs(ink[i] - box.ground[i]) > 10);
}

function zoneOf(element, style, rect, inherited) {
  const [tag, role] = [element.$tagName, attr(element, 'role')];
  const inContent = () => element.$parentElement.$closest('main, article, section, li, form, [role=dialog]');
  if (tag === 'MAIN') return 'main';
  if (tag === 'FOOTER' && !inContent() && !element.$querySelector('input, textarea')) return 'footer';
  if (tag === 'NAV' || role === 'navigation' || role === 'menubar') return inherited === 'footer' ? inherited : 'nav';
  if (inherited !== 'main') return inherited;
  const top = rect.top + (/sticky|fixed/.test(style.position) ? 0 : scrollY);
  const isBar = top < 80 && rect.height < 170 && rect.width > innerWidth * 0.6;
  const isRail = rect.left < 40 && rect.width < 340 && rect.height > innerHeight * 0.6;
  if (tag === 'HEADER' && isBar && !inContent()) return 'nav';
  if (isBar && /nav|top-?bar|app-?bar/i.test(classOf(element))) return 'nav';
  const isSidebar = isRail && (tag === 'ASIDE' || /side-?(bar|nav)|sider|menu/i.test(classOf(element)));
  return isSidebar && !element.$querySelector('input, select') ? 'nav' : 'main';
}

// A layer below the page's own shows only if nothing lies over it.
function isSunk(element, style, rect) {
  if (!(Number(style.zIndex) < 0) || style.position === 'static') return false;
  const over = document.elementsFromPoint(rect.left + rect.width / 2, rect.top + rect.height / 2);
  const depth = over.findIndex((other) => element.$contains(other));
  return depth < 0 || over.slice(0, depth).some((other) => other !== document.body && rgba(getComputedStyle(other).backgroundColor)[3] > 200);
}

function makeBox(element, style, parent) {
  const rect = element.$getBoundingClientRect();
  const fixed = style.position === 'fixed';
  let clip = parent?.inner ?? { left: -scrollX, top: -scrollY, right: document.documentElement.scrollWidth, bottom: Infinity };
  if (fixed) clip = { left: 0, top: 0, right: innerWidth, bottom: rect.top < innerHeight ? Infinity : innerHeight };
  else if (style.position === 'absolute' && parent) clip = parent.anchorClip;
  const fill = rgba(style.backgroundColor);
  const box = { element, style, rect, parent, children: [], lines: [], tag: element.$tagName, role: attr(element, 'role') };
  const clipped = /^rect\([01]px, [01]px/.test(style.clip) || /^inset\((50|100)%/.test(style.clipPath);
  box.inner = !parent || style.display === 'inline' || style.display === 'contents' ? clip : clipInside(style, rect, clip);
  box.anchorClip = !parent || style.position !== 'static' || style.transform !== 'none' ? box.inner : parent.anchorClip;
  box.faded = parent?.faded || Number(style.opacity) < 0.1 || clipped || FILTERED_AWAY.test(style.filter) || isSunk(element, style, rect);
  box.onScreen = overlaps(rect, clip) && style.visibility === 'visible';
  // The colour behind the text, where it can be known: positioned layers may lie over anything.
  const layered = style.backgroundImage !== 'none' || (style.position !== 'static' && fill[3] < 250);
  box.ground = layered ? null : fill[3] >= 250 ? fill : fill[3] ? null : parent ? parent.ground : [255, 255, 255];
  box.boxed = fill[3] > 0 || style.boxShadow !== 'none' || style.borderBottomWidth !== '0px' || style.borderTopWidth !== '0px';
  box.zone = parent ? zoneOf(element, style, rect, parent.zone) : 'main';
  const hasBackdrop = parent?.children.at(-1)?.style.position === 'fixed' && !parent.children.at(-1).lines.length;
  const hovering = style.position === 'absolute' && Number(style.zIndex) > 0
    && (style.boxShadow !== 'none' || hasBackdrop || (Number(style.zIndex) >= 500 && rect.height > 40));
  const popup = (POPUP_ROLES.test(box.role) && (box.role !== 'menu' || box.zone === 'main')) || box.tag === 'DIALOG';
  box.layer = fixed || hovering || popup ? box : parent?.layer;
  box.popup = popup || hovering || (!fixed && parent?.popup);
  const toastLike = rect.height < 300 && (TOAST.test(classOf(element)) || element.$hasAttribute('data-sonner-toast'));
  box.toast = parent?.toast || toastLike;
  return box;
}

function walkPage() {
  const boxes = [];
  const lines = [];
  const range = document.createRange();
  let run = null;
  function addText(node, box) {
    if (!node.data.trim()) {
      if (run) run.text += ' ';
      return;
    }
    range.selectNodeContents(node);
    if (!isLegible(box) || !overlaps(range.getBoundingClientRect(), box.inner)) return;
    if (!run) {
      lines.push((run = { text: '', box, index: lines.length }));
      for (let holder = box; holder; holder = holder.parent) holder.lines.push(run);
    }
    run.text += node.data;
    if (box.style.textDecorationLine.includes('line-through')) run.struck = true;
  }
  function visit(element, parent, depth) {
    if (SKIPPED.has(element.$tagName) || boxes.length >= MAX_NODES || depth > 200) return;
    const style = getComputedStyle(element);
    if (style.display === 'none' || (style.display !== 'contents' && !element.$checkVisibility())) return;
    const box = makeBox(element, style, parent);
    box.index = boxes.push(box) - 1;
    box.firstLine = lines.length;
    parent?.children.push(box);
    const breaks = style.display !== 'inline' || /^(BR|A|LABEL|svg)$/.test(box.tag) || box.boxed || style.cursor !== parent?.style.cursor;
    if (breaks) run = null;
    else if (run && parseFloat(style.marginLeft) > 0) run.text += ' ';
    if (!/^(svg|SELECT|TEXTAREA)$/.test(box.tag)) {
      for (const node of element.$childNodes) {
        if (node.$nodeType === 3) addText(node, box);
        else if (node.$nodeType === 1) visit(node, box, depth + 1);
      }
    }
    if (breaks) run = null;
    else if (run && parseFloat(style.marginRight) > 0) run.text += ' ';
    box.end = boxes.length;
  }
  if (document.body) visit(document.body, null, 0);
  for (const line of lines) line.text = cut(tidy(line.text), 400);
  markLayers(boxes);
  return { boxes, lines };
}

const holds = (outer, inner) => outer.index <= inner.index && inner.index < outer.end;
const textOf = (box) => box.lines.map((line) => line.text).join(' ');

function closest(box, accepts) {
  while (box && !accepts(box)) box = box.parent;
  return box ?? null;
}

// Sets `floating` on dialogs, menus and popovers, and `covered` on whatever a modal one shuts off.
function markLayers(boxes) {
  const hitIn = (box, x, y) => box.element.$contains(document.elementFromPoint(x, y));
  const onTop = (box) => {
    const { left, right, top, bottom } = box.rect;
    return hitIn(box, (left + right) / 2, (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2);
  };
  const layers = boxes.filter((box) => box.layer === box && box.onScreen && !box.faded);
  const spansScreen = ({ rect }) => rect.width > innerWidth * 0.95 && rect.height > innerHeight * 0.95;
  const pageText = boxes[0]?.lines.length ?? 0;
  const veiled = layers.some((box) => spansScreen(box) && box.lines.length < pageText
      && (hitIn(box, 3, innerHeight / 2) || hitIn(box, innerWidth - 20, innerHeight / 2)))
    || boxes[0]?.style.pointerEvents === 'none' || Boolean(document.querySelector(':modal'));
  for (const box of layers) {
    const { width, height, top, bottom, left } = box.rect;
    const docked = (width > innerWidth * 0.6 && (top < 2 || bottom > innerHeight - 2)) || (left < 2 && height > innerHeight * 0.6);
    const hasControl = box.element.$querySelector('input, textarea, select, button, a');
    box.raised = veiled ? onTop(box) || (spansScreen(box) && box.children.some(onTop)) : box.popup || !docked;
    box.bubble = !box.popup && !docked && !hasControl && height < 160 && !box.parent?.layer;
  }
  for (const box of boxes) {
    box.toast ||= box.layer?.bubble;
    box.floating = Boolean(box.layer?.raised) && !box.toast;
    box.covered = veiled && !box.floating && !box.toast;
    if (box.floating) box.zone = 'main';
  }
}
