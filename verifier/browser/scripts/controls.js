// Finds everything that can be clicked or filled, and names it as a user would.
const MAX_CONTROLS = 600;
const ARIA_ROLES = {
  button: 'button', link: 'link', tab: 'tab', menuitem: 'menuitem', menuitemradio: 'menuitem', menuitemcheckbox: 'menuitem',
  treeitem: 'menuitem', option: 'option', checkbox: 'checkbox', radio: 'radio', switch: 'switch', combobox: 'combobox', slider: 'slider',
};
const INPUT_ROLES = {
  checkbox: 'checkbox', radio: 'radio', range: 'slider', file: 'file', submit: 'button', button: 'button', reset: 'button', image: 'button',
};
const FIELD_ROLES = new Set(['checkbox', 'radio', 'switch', 'textbox', 'select', 'combobox', 'slider', 'file']);
const TICK_ROLES = new Set(['checkbox', 'radio', 'switch']);
const ON_CLASS = /(^|[\s_-])(active|selected|checked|current|on)($|\s)/;

let listeners = new Set();
performance.addEventListener(`${CHANNEL}-clickable`, (event) => listeners.add(event.relatedTarget));

function declaredRole(box) {
  const { element, tag } = box;
  if (tag === 'INPUT') {
    if (element.type === 'hidden' || (attr(element, 'aria-hidden') === 'true' && box.faded)) return '';
    return ARIA_ROLES[box.role] ?? INPUT_ROLES[element.type] ?? 'textbox';
  }
  if (tag === 'SELECT') return box.rect.width > 4 ? 'select' : '';
  if (tag === 'TEXTAREA' || (element.$isContentEditable && !element.$parentElement.$isContentEditable)) return 'textbox';
  if (ARIA_ROLES[box.role]) return box.role === 'combobox' && element.$querySelector('input') ? '' : ARIA_ROLES[box.role];
  if (tag === 'BUTTON' || tag === 'SUMMARY') return 'button';
  return tag === 'A' ? 'link' : '';
}

function roleOf(box) {
  const role = declaredRole(box);
  if (role || !box.parent || box.tag === 'INPUT') return role;
  const pointer = box.style.cursor === 'pointer' && box.parent.style.cursor !== 'pointer';
  const listens = listeners.has(box.element) && box.rect.width * box.rect.height < innerWidth * innerHeight * 0.4;
  const names = classOf(box.element);
  const isSwitch = /(^|[\s_-])(switch|toggle)($|\s)/.test(names) && !box.lines.length;
  if (box.tag === 'TH') return pointer || listens ? 'header' : '';
  if (!pointer && !listens && !(box.style.cursor === 'pointer' && (isSwitch || /\b(btn|button)\b/.test(names)))) return '';
  if (closest(box.parent, (outer) => outer.control && outer.lines.length < 3 && outer.rect.height < 64)) return '';
  const inputs = box.element.$querySelectorAll('input:not([type=file]), select, textarea');
  if (box.element.control && box.element.control.type !== 'file') return '';
  // A wrapper that stands for its one field, or a container that hears its children's clicks.
  if (inputs.length && box.lines.length < 3 && ![...inputs].every((input) => input.disabled || !input.$checkVisibility())) return '';
  if (!pointer && (/^(TBODY|TABLE|UL|OL|FORM|NAV)$/.test(box.tag) || inputs.length > 1 || box.layer === box || box.lines.length > 14)) return '';
  if (isSwitch) return 'switch';
  return /\b(btn|button)\b/.test(names) && box.lines.length < 3 ? 'button' : 'clickable';
}

function iconWords(element) {
  const words = [];
  for (const icon of [element, ...[...element.$querySelectorAll('svg, i, img, use, span[class*=icon]')].slice(0, 4)]) {
    for (const match of classOf(icon).matchAll(/(?:lucide|anticon|fa|bi|mdi|ri|icon|tabler-icon)-([a-z][a-z0-9-]*)/g)) words.push(match[1]);
    if (icon === element) continue;
    words.push(attr(icon, 'data-icon'), attr(icon, 'data-lucide'), attr(icon, 'aria-label'), attr(icon, 'alt'));
    words.push(attr(icon, 'data-testid').replace(/Icon$/, ''));
  }
  return words;
}

function hintOf(box, isField) {
  const { element } = box;
  const own = ['title', 'aria-label', 'name', 'data-action'].map((name) => attr(element, name));
  const id = attr(element, 'id');
  if (!/\d|:|radix/.test(id)) own.push(id);
  own.push(attr(element, 'onclick').match(/^\s*(?:[\w$]+\.)*([\w$]+)\(/)?.[1]);
  const names = classOf(element).split(/\s+/);
  if (names.length < 5) own.push(...names.filter((name) => !/\d|:|^(ant|el|css|Mui|text|bg|flex|items|border|font)\b/.test(name)));
  if (!isField && !box.lines.length) own.push(cut(element.$textContent, 40));
  const iconHolder = isField && box.parent.rect.height < 70 && box.parent.children.length < 4 ? box.parent.element : element;
  if (box.lines.length < 3) own.push(...iconWords(iconHolder));
  const words = own.filter(Boolean).join(' ').replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase().split(/[^\p{L}]+/u);
  return cut([...new Set(words.filter((word) => word && !/^(btn|button|icon|input|outlined|solid|form|control)$/.test(word)))].join(' '), 100);
}

// The widest box that holds this field and no other: its label and its error message are in there.
function wrapperOf(box) {
  let wrapper = box;
  while (wrapper.parent?.fieldCount === 1 && wrapper.parent.rect.height < box.rect.height + 130 && wrapper.parent.tag !== 'FORM') {
    wrapper = wrapper.parent;
  }
  return wrapper;
}

function isErrorLine(line) {
  if (line.text.length < 6 || line.box.element.$closest('button, a, th')) return false;
  if (/error|invalid|explain/i.test(classOf(line.box.element))) return true;
  const [red, green, blue] = rgba(line.box.style.color);
  const isRed = red > 150 && green < red * 0.52 && blue < red * 0.52 && Math.abs(green - blue) < 45;
  return isRed && !/^(LABEL|H\d)$/.test(line.box.tag) && line.box.style.color !== line.box.parent?.parent?.style.color;
}

// The drawn frame of a custom select or picker, whose input may be a sliver.
function frameOf(box) {
  if (box.tag !== 'INPUT' || box.control.role !== 'combobox') return box;
  return closest(box, (outer) => outer.rect.height > 70 || (outer.boxed && outer.rect.width > 40)) ?? box;
}

function fieldName(box, page) {
  const { element } = box;
  const frame = frameOf(box);
  const usable = (line) => !holds(frame, line.box) && /[\p{L}\d]/u.test(line.text) && !line.inButton;
  const labels = [...(element.labels ?? []), ...attr(element, 'aria-labelledby').split(' ').map((id) => document.getElementById(id))];
  const tied = labels.flatMap((label) => page.boxOf.get(label)?.lines ?? []).find(usable);
  if (tied) return tied.text;
  if (attr(element, 'aria-label')) return attr(element, 'aria-label');
  const inside = wrapperOf(box).lines.filter(usable);
  if (TICK_ROLES.has(box.control.role)) {
    const beside = box.element.$closest('td') ? null : inside.find((line) => line.index >= box.firstLine) ?? inside[0];
    return textOf(box) || beside?.text || '';
  }
  const before = inside.filter((line) => line.index < frame.firstLine);
  const label = before.findLast((line) => line.box.element.$closest('label')) ?? before.at(-1);
  const previous = page.lines[frame.firstLine - 1];
  const adjacent = previous?.box.tag === 'LABEL' && !previous.box.fieldCount && previous.box.end >= wrapperOf(box).index;
  const cell = element.$closest('td');
  const column = cell?.$closest('table').$querySelectorAll('thead th')[cell.cellIndex]?.$textContent;
  const text = (label ?? (adjacent ? previous : null))?.text ?? column ?? '';
  return text.length < 70 ? text : '';
}

function describeField(box, page) {
  const { element, control } = box;
  control.name = cut(tidy(fieldName(box, page)), 100);
  control.required = Boolean(element.required) || attr(element, 'aria-required') === 'true' || /\*/.test(control.name);
  control.placeholder = cut(attr(element, 'placeholder'), 120);
  control.readonly = Boolean(element.readOnly);
  control.type = box.tag === 'INPUT' ? element.type : box.tag === 'TEXTAREA' || element.$isContentEditable ? 'textarea' : '';
  if (box.role === 'spinbutton') control.type = 'number';
  control.limits = {};
  for (const name of ['min', 'max', 'step', 'pattern', 'minlength', 'maxlength', 'accept']) {
    const limit = attr(element, name) || attr(element, `aria-value${name}`);
    if (limit) control.limits[name] = cut(limit, 120);
  }
  if (control.role === 'select') {
    const options = [...element.options].filter((option) => !option.disabled).slice(0, 60);
    control.options = options.map((option) => cut(tidy(option.text), 80));
    const shown = cut(tidy(element.selectedOptions[0]?.text), 80);
    control[element.value === '' ? 'placeholder' : 'value'] = shown;
  } else if (control.role === 'combobox') {
    const frame = frameOf(box);
    const unset = element.$hasAttribute('data-placeholder') || frame.lines.some((line) => /placeholder/.test(classOf(line.box.element) + classOf(line.box.parent.element)));
    if (frame.lines.length) control[unset ? 'placeholder' : 'value'] = cut(textOf(frame), 80);
    else control.value = cut(element.value ?? '', 80);
    for (const line of frame.lines) line.inButton = true;
  } else if (!TICK_ROLES.has(control.role)) {
    control.value = cut(String(element.value ?? (attr(element, 'aria-valuenow') || element.$innerText)), 300);
    if (element.$isContentEditable) for (const line of box.lines) line.inButton = true;
  }
  control.popup ||= control.role === 'textbox' && Boolean(element.$closest('[class*=picker], [class*=date-editor]'));
  const complaint = wrapperOf(box).lines.find((line) => line.index >= box.firstLine && isErrorLine(line))?.text;
  const flagged = attr(element, 'aria-invalid') === 'true' ? 'invalid' : '';
  control.invalid = cut(complaint || (element.willValidate && element.validationMessage) || flagged, 160);
}

function isOn(box) {
  const { element } = box;
  if (box.tag === 'INPUT') return element.checked;
  const states = ['aria-checked', 'aria-pressed', 'aria-selected', 'aria-expanded'].map((name) => attr(element, name));
  return states.includes('true') || Boolean(attr(element, 'aria-current')) || ON_CLASS.test(classOf(element))
    || (box.tag === 'SUMMARY' && element.$parentElement.open);
}

// Taken from attributes rather than computed style, which hover and focus would change.
function lookOf(element) {
  const parts = [element, ...[...element.$querySelectorAll('svg, i, span, img')].slice(0, 3)];
  const steady = (part) => classOf(part).split(/\s+/).filter((name) => !/focus|hover|wave|ripple|animat|click/.test(name)).join(' ');
  return hash(parts.map((part) => steady(part) + attr(part, 'fill') + (part.style?.color ?? '') + (part.style?.backgroundColor ?? '')).join());
}

function describe(box, page) {
  const { element, control } = box;
  const isField = FIELD_ROLES.has(control.role);
  const unusable = element.$matches(':disabled') || attr(element, 'aria-disabled') === 'true' || box.style.cursor === 'not-allowed';
  Object.assign(control, {
    hint: hintOf(box, isField),
    zone: box.zone,
    floating: box.floating,
    covered: box.covered,
    on: Boolean(isOn(box)),
    popup: /^(true|menu|listbox|dialog)$/.test(attr(element, 'aria-haspopup')) || /dropdown-trigger/.test(classOf(element)),
    disabled: unusable || /(^|[\s-])disabled($|\s)/.test(classOf(element)),
  });
  if (isField) return describeField(box, page);
  const shown = box.tag === 'INPUT' ? element.value : box.lines.slice(0, 3).map((line) => line.text).join(' ');
  const lettered = /\p{L}/u.test(shown);
  control.name = cut(tidy(lettered ? shown : `${attr(element, 'aria-label') || attr(element, 'title')} ${shown}`), 90);
  control.look = lookOf(element);
  if (element.form && element.type === 'submit') control.type = 'submit';
  if (box.tag === 'A') {
    const url = URL.parse(attr(element, 'href'), location.href);
    const local = url?.origin === location.origin && url.protocol !== 'blob:';
    if (attr(element, 'href').length > 1 || attr(element, 'href') === '/') control.href = cut(local ? url.pathname + url.search + url.hash : (url?.protocol ?? '') + (url?.host ?? ''), 160);
    if (element.$hasAttribute('download')) control.type = 'download';
  }
}

function groupForms(found) {
  const buttons = found.filter((box) => /^(button|clickable)$/.test(box.control.role) && !box.control.popup);
  const fields = found.filter((box) => FIELD_ROLES.has(box.control.role));
  for (const button of buttons) {
    const weight = /\p{L}{2}/u.test(textOf(button) || button.element.value || '') || button.control.type === 'submit' ? 2 : 1;
    if (weight === 1 && !/send|plus|add|check|arrow|search|save/.test(button.control.hint) && button.control.name !== '+') continue;
    if (button.control.role === 'clickable' && button.lines.length > 1) continue;
    for (let outer = button; outer; outer = outer.parent) outer.lastButton = button.index;
  }
  const textCount = new Map();
  for (const field of fields) {
    const start = closest(field, (outer) => outer.tag === 'FORM') ?? field;
    field.form = closest(start, (outer) => outer.lastButton > field.index || (outer.layer === outer && outer.floating)) ?? start.parent;
    if (start.tag === 'FORM' && !field.form.floating && start.lastButton === undefined && field.form.fieldCount > start.fieldCount) field.form = start;
    if (field.control.role === 'textbox') textCount.set(field.form, (textCount.get(field.form) ?? 0) + 1);
  }
  // A row with a button of its own ("add tag") still belongs to the larger form around it.
  const widen = (form) => {
    const isPlainPeer = (other) => other.tag === form.tag && other.controlCount && !other.textboxCount;
    const isEditedRecord = /^(TR|LI)$/.test(form.tag) && form.parent.children.some(isPlainPeer);
    if (form.tag === 'FORM' || isEditedRecord) return form;
    // So does the row under a text box that holds its choices and its button.
    const isItsRow = (outer) => textCount.has(outer) && !textCount.has(form) && outer === form.parent && outer.lines.length < 8;
    return closest(form.parent, (outer) => (textCount.get(outer) > 1 || isItsRow(outer)) && outer.layer === form.layer) ?? form;
  };
  const forms = new Set(fields.map((field) => (field.form = widen(field.form))));
  for (const box of found) {
    const form = box.form ?? closest(box, (outer) => forms.has(outer));
    if (form && form.floating === box.floating) box.control.form = refOf(form.element);
  }
}

function groupChoices(found) {
  const kindOf = ({ control, tag }) => `${control.role} ${tag}`;
  for (const box of found) {
    if (box.control.role === 'radio' && box.element.name) {
      box.control.group = refOf(found.find((other) => other.element.name === box.element.name).element);
    } else if (!/^(textbox|select|combobox|file|slider)$/.test(box.control.role)) {
      const shared = closest(box.parent, (outer) => outer.controlCount > 1);
      if (shared) (shared.peers ??= []).push(box), (box.peerHolder = shared);
    }
  }
  for (const box of found) {
    const alike = box.peerHolder?.peers.filter((peer) => kindOf(peer) === kindOf(box));
    if (alike?.length > 1) box.control.group = refOf(alike[0].element);
  }
}

function findControls(page) {
  listeners = new Set();
  ask('clickables');
  page.boxOf = new Map(page.boxes.map((box) => [box.element, box]));
  const found = [];
  for (const box of page.boxes) {
    if (box.toast || found.length >= MAX_CONTROLS) continue;
    const role = roleOf(box);
    // Styled checkboxes and selects hide the real input in or beside what they draw.
    const isDrawnByLabel = TICK_ROLES.has(role) && box.element.labels?.length > 0;
    const standsIn = ((box.tag === 'INPUT' && role !== 'textbox') || isDrawnByLabel) && box.parent.onScreen && !box.parent.faded;
    const revealsOnHover = !FIELD_ROLES.has(role) && !box.layer?.faded && box.style.pointerEvents !== 'none' && box.rect.height < 70;
    if (!role || !(standsIn || (box.onScreen && (!box.faded || revealsOnHover)))) continue;
    if (role === 'option' && box.faded) continue;
    const outer = box.parent.control && box.parent.children.length === 1 && !FIELD_ROLES.has(role) && box.parent.lines.length === box.lines.length;
    if (outer) continue;
    box.control = { ref: refOf(box.element), role };
    found.push(box);
    for (let holder = box; holder; holder = holder.parent) {
      holder.controlCount = (holder.controlCount ?? 0) + 1;
      if (FIELD_ROLES.has(role)) holder.fieldCount = (holder.fieldCount ?? 0) + 1;
      if (role === 'textbox') holder.textboxCount = (holder.textboxCount ?? 0) + 1;
    }
    const buttonLike = /^(button|tab|menuitem|option)$/.test(role) || (role !== 'header' && box.boxed && box.rect.height < 56 && box.rect.width < 240 && box.tag !== 'LI');
    if (buttonLike && box.lines.length < 3 && box.rect.height < 70) for (const line of box.lines) line.inButton = true;
  }
  for (const box of found) describe(box, page);
  groupForms(found);
  groupChoices(found);
  return found;
}

// File inputs are mostly hidden behind a button or a drop zone, and are offered through whatever shows them.
function hiddenFileInputs(page, found) {
  const controls = [];
  for (const element of document.querySelectorAll('input[type=file]')) {
    const holder = page.boxOf.get(element.$parentElement);
    if (page.boxOf.get(element)?.control || !holder?.onScreen || controls.length > 8) continue;
    const label = page.boxOf.get(element.labels[0]) ?? holder;
    const form = found.find((box) => box.form && holds(box.form, holder))?.control.form;
    controls.push({
      ref: refOf(element), role: 'file', type: 'file', name: cut(label.lines[0]?.text ?? '', 100), form,
      hint: cut(attr(element, 'name') || attr(element, 'id'), 40), limits: { accept: cut(element.accept, 120) },
      value: cut(element.value, 100), floating: holder.floating, covered: holder.covered, disabled: element.disabled,
    });
  }
  return controls;
}
