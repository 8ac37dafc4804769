// The page's half of each action, and the entry points that Python calls.
const MAX_NUMBERED = 70000;

function selectorOf(element) {
  const id = attr(element, 'id');
  if (/^[a-z][a-z_-]*$/i.test(id) && document.querySelectorAll(`#${id}`).length === 1) return `#${id}`;
  if (element === document.body || !element.$parentElement) return element.$localName;
  const twins = [...element.$parentElement.$children].filter((sibling) => sibling.$localName === element.$localName);
  const position = twins.length > 1 ? `:nth-of-type(${twins.indexOf(element) + 1})` : '';
  return `${selectorOf(element.$parentElement)} > ${CSS.escape(element.$localName)}${position}`;
}

function find(target) {
  const element = typeof target === 'number' ? byRef.get(target)?.deref() : document.querySelector(target);
  return element?.$isConnected ? element : null;
}

// A point at which a real click lands on the element, or on the label or frame that is drawn for it.
function pointOn(element) {
  const stands = element.$tagName === 'INPUT' ? [element, ...(element.labels ?? []), element.$parentElement, element.$parentElement.$parentElement] : [element, ...(element.labels ?? [])];
  for (const block of ['nearest', 'center']) {
    for (const shown of stands.filter(Boolean)) {
      shown.$scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
      const rect = [...shown.$getClientRects()].find(({ width, height }) => width > 2 && height > 2);
      if (!rect) continue;
      for (const [across, down] of [[0.5, 0.5], [0.15, 0.25], [0.85, 0.75], [0.5, 0.08]]) {
        const [x, y] = [rect.left + rect.width * across, rect.top + Math.min(rect.height, innerHeight) * down];
        const hit = document.elementFromPoint(x, y);
        const inner = hit?.$closest('button, a, input, select, textarea');
        const takenByInner = inner && inner !== element && shown.$contains(inner) && inner !== shown && shown.$textContent.trim() !== inner.$textContent.trim();
        if (shown.$contains(hit) && !takenByInner) return { x, y, selector: selectorOf(shown) };
      }
    }
  }
  return null;
}

function fire(element, ...names) {
  for (const name of names) element.dispatchEvent(new Event(name, { bubbles: true }));
}

function fill(element, value) {
  element.focus();
  if (/^(date|time|datetime-local|month|week|color|range)$/.test(element.type)) {
    element.value = value;
    return fire(element, 'input', 'change');
  }
  if (document.activeElement !== element) return;
  const key = { key: value.at(-1) ?? 'Backspace', bubbles: true };
  if (element.$isContentEditable) getSelection().selectAllChildren(element);
  else element.select?.();
  element.dispatchEvent(new KeyboardEvent('keydown', key));
  document.execCommand(value ? 'insertText' : 'delete', false, value);
  element.dispatchEvent(new KeyboardEvent('keyup', key));
}

function choose(element, label) {
  const option = [...(element.options ?? [])].find((candidate) => cut(tidy(candidate.text), 80) === label);
  if (!option) return;
  option.selected = true;
  fire(element, 'input', 'change');
}

function upload(element, { name, mime, base64 }) {
  const files = new DataTransfer();
  files.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name, { type: mime }));
  element.files = files.files;
  fire(element, 'input', 'change');
}

async function readStorage() {
  const stored = {};
  const keep = (key, value) => Object.keys(stored).length < 60 && (stored[cut(key, 100)] = cut(value, 4000));
  for (const [name, area] of [['local', localStorage], ['session', sessionStorage]]) {
    for (const key of Object.keys(area).sort()) keep(`${name}:${key}`, area.getItem(key));
  }
  if (document.cookie) keep('cookies', document.cookie);
  const done = (request) => Promise.race([
    new Promise((resolve) => (request.onsuccess = request.onerror = request.onblocked = () => resolve(request.error ? null : request.result))),
    pause(2000),
  ]);
  for (const { name } of (await indexedDB.databases()).slice(0, 4)) {
    const database = await done(indexedDB.open(name));
    for (const store of [...(database?.objectStoreNames ?? [])].slice(0, 12)) {
      const rows = await done(database.transaction(store).objectStore(store).getAll(null, 100));
      keep(`indexeddb:${name}/${store}`, JSON.stringify(rows ?? null, (_, value) => (typeof value === 'bigint' ? String(value) : value)));
    }
    database?.close();
  }
  return stored;
}

globalThis.grader = {
  // Returns null if the target has gone or no click can reach it.
  async prepare({ kind, target, value, file, clock }) {
    ask('begin', clock);
    const element = find(target);
    if (!element) return null;
    if (kind === 'point') return pointOn(element);
    const selector = selectorOf(element);
    if (kind === 'fill') fill(element, value);
    else if (kind === 'select') choose(element, value);
    else if (kind === 'upload') upload(element, file);
    else if (kind === 'focus') element.focus();
    await quiet();
    return { selector };
  },
  async look({ clock, horizon, background, calibrate, reads }) {
    await loaded();
    ask('begin', clock);
    lastRef ||= clock.action * 1000000; // so that two documents share no ref
    if (calibrate) await markRestless(horizon);
    else await settle({ horizon, background });
    // Every element is numbered now, so that a ref is the same whether or not the pages before were read.
    const elements = document.getElementsByTagName('*');
    for (let i = 0, count = Math.min(elements.length, MAX_NUMBERED); i < count; i++) refOf(elements[i]);
    const { figure_lines = [], ...page } = reads ? snapshot() : { lines: [], frame: [], controls: [] };
    const kept = page.lines.concat(page.frame, page.controls.map((control) => control.name)).join(' ');
    const messages = [...passing].filter((text) => text && !kept.includes(text.slice(0, 24)) && !kept.includes(text.slice(-16)));
    const { now = 0, timers = 0, frames = 0 } = ask('status') ?? {};
    const reply = {
      page, figure_lines, downloading, messages: messages.slice(0, 12).map((text) => cut(text, 240)), opened: opened.slice(0, 10),
      elapsed: Math.round(now), waiting: timers + frames > 0,
    };
    [passing, opened, downloading] = [new Set(), [], false];
    return JSON.stringify(reply);
  },
  draw,
  begin: ({ clock }) => void ask('begin', clock),
  storage: () => readStorage().catch(() => ({})),
  html: () => cut(document.documentElement?.outerHTML ?? '', 1000000),
};
