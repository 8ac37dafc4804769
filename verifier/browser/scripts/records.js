// Finds lists of records (rows, cards, items) and the figures on show, from structure alone.
const MAX_RECORDS = 200;
const MAX_FIGURE_LINES = 600;

const isHeading = (box) => /^H[1-6]$/.test(box.tag) || box.role === 'heading' || box.tag === 'LEGEND' || box.tag === 'CAPTION';
const isContent = (line) => !line.inButton && !line.box.toast;
const contentOf = (box) => (box.content ??= box.lines.filter(isContent));

function headingIn(line) {
  if (line.heading === undefined) {
    const { box } = line;
    const prominent = parseFloat(box.style.fontSize) >= 18 && Number(box.style.fontWeight) >= 600;
    const titled = /(^|[\s_-])(title|heading)($|\s)/.test(classOf(box.element));
    line.heading = isContent(line) && !box.element.$closest('th') && line.text.length < 90 && /\p{L}{2}/u.test(line.text)
      && (prominent || titled || [box, box.parent, box.parent?.parent].some((outer) => outer && isHeading(outer)));
  }
  return line.heading;
}

// Records of one list set their text in the same type, while the parts of one card do not.
function setAlike(a, b) {
  const typeOf = ({ box }) => `${box.tag} ${box.style.fontSize} ${Number(box.style.fontWeight) > 450}`;
  const [first, second] = [a, b].map((box) => (box.types ??= new Set(contentOf(box).map(typeOf))));
  const sizes = [first.size, second.size];
  const shared = first.intersection(second).size;
  return shared >= Math.min(...sizes) * 0.5 && (shared >= Math.max(...sizes) * 0.4 || classOf(a.element) === classOf(b.element));
}

function builtAlike(a, b) {
  if (a.tag !== b.tag || !(a.tag === 'LI' || setAlike(a, b))) return false;
  const [first, second] = [a, b].map((box) => (box.classes ??= new Set(classOf(box.element).split(/\s+/).filter(Boolean))));
  const shared = first.intersection(second).size;
  if (shared < Math.min(first.size, second.size) * 0.6) return false;
  if (shared || /^(LI|ARTICLE|A)$/.test(a.tag)) return a.children[0]?.tag === b.children[0]?.tag || shared > 1 || a.boxed;
  return a.children[0]?.tag === b.children[0]?.tag && classOf(a.children[0]?.element ?? a.element).slice(0, 12) === classOf(b.children[0]?.element ?? b.element).slice(0, 12);
}

const looksFramed = (box) => box.boxed || (box.children.length === 1 && looksFramed(box.children[0]));

function couldBeRecord(box) {
  const cells = contentOf(box).length;
  if (!cells || box.zone !== 'main' || box.tag === 'FORM' || box.textboxCount > 2 || cells > 40 || box.element.$querySelector('h1')) return false;
  // A card may open a small form of its own, such as a comment box.
  const isOneOfMany = box.parent?.children.filter((other) => other.tag === box.tag && classOf(other.element) === classOf(box.element)).length > 2;
  if (box.element.$querySelector('form') && !(isOneOfMany && box.textboxCount === 1)) return false;
  const labelled = box.fieldCount && cells <= box.fieldCount + 1 && box.element.$querySelector('label, input:not([type=checkbox]), textarea, select, [role=combobox]');
  const isField = box.controlCount === box.fieldCount || (box.element.$querySelector('label + div') && !box.element.$querySelector('button, a'));
  if (labelled && isField) return false;
  return cells > 1 || box.tag === 'LI' || (box.controlCount > 0 && !box.control && !box.textboxCount) || (looksFramed(box) && box.rect.width > 200 && !box.fieldCount);
}

const isToolbar = (box) => box.controlCount > 3 && box.controlCount > 2 * contentOf(box).length;

function candidateLists(box) {
  if (box.tag === 'TBODY' || box.tag === 'TABLE') {
    const rows = box.children.filter((row) => row.tag === 'TR' && row.children.length > 1 && row.children.some((cell) => cell.tag === 'TD') && contentOf(row).length);
    return rows.length ? [{ holder: box, items: rows, table: true }] : [];
  }
  if (box.element.$closest('table')) return [];
  const lists = [];
  for (const child of box.children.filter(couldBeRecord)) {
    const list = lists.slice(-6).find(({ items }) => builtAlike(items[0], child));
    if (list) list.items.push(child);
    else lists.push({ holder: box, items: [child] });
  }
  const standsAlone = (item) => /^(LI|ARTICLE)$/.test(item.tag)
    || (item.rect.height < 560 && !isToolbar(item) && !item.textboxCount && item.layer !== item && !item.element.$querySelector('table')
      && (item.boxed || /(?<!align-)item|card|row|entry/.test(classOf(item.element)))
      && (box.children.length === 1 || item.controlCount || contentOf(item).length > 1));
  return lists.filter(({ items }) => items.length > 1 || standsAlone(items[0]));
}

// Columns that stand side by side, each a few short lines above any number of cards. A column with one card is no record either.
function isBoard({ items }, inner) {
  const isBold = ({ box, text }) => Number(box.style.fontWeight) >= 500 && /\p{L}{2}/u.test(text);
  const isCard = (item) => looksFramed(item) && contentOf(item).some(isBold) && (item.controlCount || item.element.draggable);
  const cards = inner.flatMap((list) => list.items).filter(isCard);
  const isColumn = (item) => {
    const own = contentOf(item).filter((line) => !cards.some((card) => holds(card, line.box)));
    return own.length <= 3 && own[0] === contentOf(item)[0] && own.every(({ text }) => text.length < 40) && Math.abs(item.rect.top - items[0].rect.top) < 4;
  };
  return items.length > 1 && cards.length > 0 && cards.every((card) => builtAlike(cards[0], card)) && items.every(isColumn);
}

// Of nested lists, keeps the level that holds the records: cards rather than their inner rows or the page's sections.
function chooseLists(page) {
  const kept = [];
  for (const box of page.boxes.toReversed()) {
    for (const list of candidateLists(box)) {
      const inner = kept.filter((other) => !other.dropped && list.items.some((item) => holds(item, other.holder)));
      const real = inner.filter(({ table, items }) => table || (items.length > 1 && items.every((item) =>
        (looksFramed(item) || item.controlCount) && (contentOf(item).length > 1 || item.controlCount))));
      const cellsIn = (items) => items.reduce((sum, item) => sum + contentOf(item).length, 0);
      const innerCells = real.reduce((sum, other) => sum + cellsIn(other.items), 0);
      const sameInner = inner.filter(({ items }) => items.length > 1 && items.every((item) => item.tag === 'LI'));
      const isSection = innerCells > cellsIn(list.items) * 0.55 || (list.items.length === 1 && (real.length || sameInner.length));
      const unevenSections = inner.length && !list.items.every(looksFramed) && !list.table && !/^(LI|ARTICLE|A)$/.test(list.items[0].tag)
        && inner.some(({ items }) => items.length > 1 && items.every(looksFramed));
      if (isSection || unevenSections || isBoard(list, inner)) continue;
      for (const other of inner) other.dropped = !real.includes(other);
      kept.push(list);
    }
    if (kept.length > 400) break;
  }
  return kept.filter((list) => !list.dropped).reverse();
}

function titleLine(item) {
  // An avatar's initials stand for a name, which may be written on a button.
  const initialsOf = ({ text }) => text.split(' ').map((word) => word[0]).join('');
  const nameFor = (line) => (/^\p{Lu}{2,3}$/u.test(line.text) && item.lines.find((other) => initialsOf(other) === line.text)) || line;
  const worded = contentOf(item).map(nameFor).filter((line) => /\p{L}{2}/u.test(line.text));
  const weight = ({ box }) => parseFloat(box.style.fontSize) + (Number(box.style.fontWeight) >= 500 ? 2.5 : 0);
  const headings = worded.filter(headingIn);
  // An author's name may be a heading too, above the title and of a lower level.
  const level = ({ box }) => Number(box.element.$closest('h1, h2, h3, h4, h5, h6')?.$tagName[1] ?? NaN);
  const heading = headings.reduce((best, line) => (level(line) < level(best) ? line : best), headings[0]);
  return heading ?? worded.reduce((best, line) => (weight(line) > weight(best) ? line : best), worded[0]);
}

// The column that heads most rows heads them all, even one whose name is a number.
function titlesOf(items, table) {
  const lines = items.map(titleLine);
  if (!table) return lines.map((line) => line?.text);
  const columns = items.map((item, row) => item.children.findIndex((cell) => cell.lines.includes(lines[row])));
  const usual = columns.find((column) => columns.filter((other) => other === column).length > items.length / 2);
  return items.map((item, row) => {
    const cell = columns[row] === usual ? undefined : item.children[usual];
    return ((cell && (titleLine(cell) ?? contentOf(cell)[0])) ?? lines[row])?.text;
  });
}

function columnsOf(holder) {
  let table = holder.element.$closest('table');
  // Tables with a fixed header keep it in a table of its own.
  for (let steps = 0; table && steps < 6 && !table.$querySelector('th'); steps++) table = table.$parentElement;
  return [...(table?.$querySelector('tr:has(th)')?.cells ?? [])].map((cell) => cut(tidy(cell.$innerText), 60));
}

function headingAbove(box, page) {
  for (let i = box.firstLine - 1; i >= 0 && i > box.firstLine - 600; i--) {
    const line = page.lines[i];
    if (!line.record && line.box.floating === box.floating && line.box.zone === box.zone && headingIn(line)) return line.text;
  }
  return '';
}

// Two plain lists on one page differ in how their items begin.
function usualStart(items) {
  const starts = items.slice(0, 20).map(({ children: [first] }) => (first ? first.tag + classOf(first.element).split(/[\s-]/)[0] : ''));
  const countOf = (start) => starts.filter((other) => other === start).length;
  return starts.toSorted().reduce((best, start) => (countOf(start) > countOf(best) ? start : best));
}

function findCollections(page) {
  const lists = chooseLists(page).slice(0, 40);
  for (const { items } of lists) {
    for (const item of items) {
      for (let i = item.index; i < item.end; i++) page.boxes[i].record = refOf(item.element);
      for (const line of item.lines) line.record = items.length > 1 || item.tag === 'TR';
    }
  }
  const titles = lists.map(({ items, table }) => titlesOf(items.slice(0, MAX_RECORDS), table));
  return lists.map(({ holder, items, table }, list) => ({
    ref: refOf(items[0].element),
    heading: headingAbove(items[0], page),
    shape: table ? hash(columnsOf(holder).join().replace(/[^\p{L}]/gu, '')) : hash(holder.tag + classOf(holder.element) + items[0].tag + usualStart(items)),
    columns: table ? columnsOf(holder) : [],
    floating: holder.floating,
    covered: holder.covered,
    records: items.slice(0, MAX_RECORDS).map((item, row) => {
      const shown = (line) => (line.struck ? `~${line.text}~` : line.text);
      const cellText = (cell) => (contentOf(cell).length || cell.controlCount > 1 || cell === item.children.at(-1) ? contentOf(cell) : cell.lines);
      const cells = table ? item.children.map((cell) => cellText(cell).map(shown).join(' ')) : contentOf(item).map(shown);
      return { ref: refOf(item.element), title: titles[list][row] ?? cells[0], cells };
    }),
  }));
}

function captionFor(line) {
  const worded = (other) => other !== line && /\p{L}{2}/u.test(other.text) && other.text.length < 60;
  const holder = closest(line.box, (box) => box.lines.some(worded));
  const before = holder?.lines.findLast((other) => other.index < line.index && worded(other));
  if (!holder || (holder.lines.length > 4 && before?.index !== line.index - 1)) return '';
  const caption = before ?? holder.lines.find(worded);
  // A count under a list, as in "2 items", is not named by the list's last record.
  return caption.box.record && !line.box.record && /\p{L}{2}/u.test(line.text) ? '' : caption.text;
}

// The lines that may hold figures. figures.py picks the values out, since only Python knows how they are written.
function findFigureLines(page) {
  const mayHold = ({ box, struck, text }) => !box.toast && !struck && text.length <= 110 && /\d/.test(text)
    && !(box.record && box.element.$closest('tbody'));
  return page.lines.filter(mayHold).slice(0, MAX_FIGURE_LINES).map((line) => {
    const holders = [];
    for (let box = line.box; box; box = box.parent) holders.push(refOf(box.element));
    return { text: line.text, caption: captionFor(line), record: line.box.record, holders };
  });
}
