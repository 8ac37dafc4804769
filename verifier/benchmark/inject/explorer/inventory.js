// What a visitor could do on the page, with a selector for each thing, and the facts that the page states.
() => {
  const CONTROL = "button, a[href], summary, input[type=submit], [role=button], [role=tab], [role=menuitem], [onclick]";
  const FIELD = "input:not([type=hidden], [type=submit], [type=button], [type=reset]), select, textarea";
  const tidy = (text) => (text ?? "").replace(/\s+/g, " ").trim();
  const shown = (one) => one.checkVisibility({ visibilityProperty: true }) && one.getBoundingClientRect().width > 0 && one.getBoundingClientRect().height > 0;
  const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter(shown);
  const isFree = (one) => {
    const box = one.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return !one.disabled && (!top || one.contains(top) || top.contains(one));
  };
  const kind = (one) => one.localName + [...one.classList].filter((name) => /^[a-z][a-z-]*$/i.test(name) && !/active|selected|current/.test(name)).slice(0, 2).map((name) => `.${name}`).join("");
  const numbered = (selector, among, one) => (among.indexOf(one) > 0 ? `${selector} >> nth=${among.indexOf(one)}` : selector);

  // Names are preferred to places, so that a selector outlives another order.
  const selectorOf = (one) => {
    const tag = one.localName;
    for (const name of ["id", "name", "placeholder", "aria-label", "title"]) {
      const value = one.getAttribute(name);
      if (!value || /['"\\]|=>|>>/.test(value) || (name === "id" && /[\d:]/.test(value))) continue;
      const selector = `${tag}[${name}='${value}']`;
      return numbered(selector, all(selector), one);
    }
    const text = tidy(one.textContent);
    if (!one.matches(FIELD) && text && text.length < 40 && !/['"\\\d]|=>|>>/.test(text)) {
      const base = one.matches(CONTROL) ? tag : kind(one);
      const among = all(base).filter((other) => tidy(other.textContent).toLowerCase().includes(text.toLowerCase()));
      return numbered(`${base}:has-text('${text}')`, among, one);
    }
    return numbered(kind(one), all(kind(one)), one);
  };

  const isHand = (one) => getComputedStyle(one).cursor === "pointer";
  const pointable = all("div, span, li, tr, article").filter((one) => isHand(one) && !isHand(one.parentElement) && !one.closest("label"));
  const controls = [...all(CONTROL), ...pointable.filter((one) => !one.matches(CONTROL))]
    .filter((one) => isFree(one) && !(one.href && (one.origin !== location.origin || one.target === "_blank")));
  const fields = all(FIELD).filter((one) => isFree(one) && !one.readOnly);
  const buttonsIn = (box) => controls.filter((one) => box.contains(one) && one.matches("button, input"));
  const floats = (one) => Boolean(one) && (one.matches("dialog, [role$=dialog], [role=menu]") || getComputedStyle(one).position === "fixed" || floats(one.parentElement));
  const isSearch = (one) => one.type === "search" || /search|filter|find|query/i.test(`${one.placeholder} ${one.name} ${one.id}`);

  // Fields with no form around them belong to the nearest box that also has a button.
  const boxOf = (field) => {
    if (field.form) return field.form;
    if (isSearch(field)) return null;
    for (let box = field.parentElement, up = 0; box && box !== document.body && up < 6; box = box.parentElement, up++) {
      if (buttonsIn(box).length) return buttonsIn(box).length <= 3 && box.querySelector("textarea, input:not([type=checkbox])") ? box : null;
    }
    return null;
  };
  const describe = (field) => ({
    selector: selectorOf(field),
    type: field.localName === "select" ? "select" : isSearch(field) ? "search" : field.type,
    hint: tidy(`${field.labels?.[0]?.textContent ?? field.previousElementSibling?.textContent ?? ""} ${field.placeholder ?? ""} ${field.name}`).slice(0, 100),
    value: ["checkbox", "radio"].includes(field.type) ? (field.checked ? "on" : "") : field.value,
    options: [...(field.options ?? [])].filter((one) => one.value && !one.disabled && !one.selected).map((one) => one.label),
    least: field.min ?? "",
    most: field.max ?? "",
  });
  const boxes = [...new Set(fields.map(boxOf))].filter((box) => box && buttonsIn(box).length);
  const submitOf = (box) => {
    const going = buttonsIn(box).filter((one) => !/cancel|close|reset|clear|back|^[×✕]$/i.test(tidy(one.textContent)));
    return going.find((one) => one.form && one.type === "submit") ?? going.at(-1) ?? buttonsIn(box).at(-1);
  };

  // A bare figure is stated with the words around it.
  const facts = all("body :not(script, style, option, textarea, svg *)").flatMap((one) => {
    const hasOwnText = [...one.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (!hasOwnText || one.closest("button, label, nav") || !one.checkVisibility({ opacityProperty: true })) return [];
    while (!/\p{L}{2}/u.test(one.innerText) && one.parentElement) one = one.parentElement;
    const text = tidy(one.innerText);
    return text.length > 100 || one.querySelector(`button, ${FIELD}`) ? [] : [text];
  });

  const rows = {};
  for (const one of all("tbody > tr, li, article, [class*=card], [class*=item], [class*=row]")) {
    const selector = one.localName === "tr" ? "tbody > tr" : kind(one);
    if (selector !== "div" && !one.closest("nav, form")) rows[selector] ??= all(selector).length;
  }

  return {
    text: tidy(document.body.innerText),
    facts: [...new Set(facts)],
    rows,
    stored: JSON.stringify(Object.entries(localStorage).sort()),
    controls: controls.filter((one) => !boxes.some((box) => box.contains(one))).map((one) => ({
      selector: selectorOf(one),
      label: tidy(one.textContent).slice(0, 40) || one.title || one.ariaLabel || "",
      sort: `${kind(one.parentElement)} ${kind(one)} ${[...one.parentElement.children].indexOf(one) * one.matches("button")} ${one.matches("button") ? tidy(one.textContent).replace(/\d/g, "") : ""}`,
      is_navigation: Boolean(one.closest("nav, [role=tablist], [class*=tabs], [class*=nav]")) || one.matches("header a, aside a"),
      floats: floats(one),
    })),
    forms: boxes.map((box) => ({
      fields: fields.filter((one) => boxOf(one) === box).map(describe),
      submit: selectorOf(submitOf(box)),
      label: tidy(submitOf(box).textContent || submitOf(box).value) || selectorOf(submitOf(box)),
    })),
    filters: fields.filter((one) => !boxes.includes(boxOf(one))).map(describe),
  };
}
