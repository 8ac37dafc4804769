// What a user sees on the page, and where the next line of the trace points.
(matches) => {
  const CONTROL = "button, a, summary, [role=button], [role=tab], [role=menuitem]";
  const FIELD = "input:not([type=hidden], [type=submit], [type=button]), select, textarea";
  const NOTICE = /toast|snack|alert|notice|flash|success|msg|(el|ant|form|status)-message/i;
  const COMPLAINT = /err(or)?\b|invalid|danger|destructive/i;
  const UUID = /[\da-f]{8}(-[\da-f]{4}){4}[\da-f]{8}/g; // They differ from run to run.
  const LONGEST_NOTICE = 250;

  const tidy = (text) => (text ?? "").replace(/\s+/g, " ").trim();
  const shown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter(shown);
  const isRed = (element) => {
    const colour = getComputedStyle(element).color;
    const [first, second, third] = colour.match(/[\d.]+/g).map(Number);
    return colour.startsWith("oklch") ? second > 0.12 && third < 35 : first > 140 && first > 1.9 * Math.max(second, third);
  };
  const kindOf = (element, text) => {
    if (element.closest(CONTROL)) return "content";
    let kind = "content";
    for (let one = element; one && one.textContent.length < LONGEST_NOTICE; one = one.parentElement) {
      if (one === document.body || one.querySelector(FIELD)) break;
      const names = `${one.id} ${one.getAttribute("class")}`;
      if (COMPLAINT.test(names) && !/badge|tag|chip|pill/i.test(names)) return "complaints";
      if (NOTICE.test(names) || one.matches("[role=alert], [role=status], [data-sonner-toast]")) kind = "notices";
    }
    const isSentence = /\p{L}+ \p{L}+|[\u3040-\u9fff]{4}|required/iu.test(text);
    return isSentence && isRed(element) ? "complaints" : kind;
  };

  const texts = { content: [], notices: [], complaints: [] };
  for (const element of document.querySelectorAll("body, body :not(script, style, option, textarea)")) {
    const own = tidy([...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : "")).join(""));
    if (own && shown(element)) texts[kindOf(element, own)].push(own);
  }

  const valueOf = (field) => (["checkbox", "radio"].includes(field.type) ? String(field.checked) : field.value);
  const floats = (element) =>
    Boolean(element) && (element.matches("dialog, [role=dialog]") || getComputedStyle(element).position === "fixed" || floats(element.parentElement));
  const forms = [...document.querySelectorAll("form[data-probe]")].filter((form) => shown(form.parentElement));
  const typed = "textarea, input:not([type]), input:is([type=text], [type=email], [type=tel], [type=number], [type=url])";
  const pointed = matches[0]?.matches("html") ? null : matches[0];
  const hits = Math.probe.take();

  return {
    ...texts,
    hits,
    address: location.pathname + location.search + location.hash,
    stored: JSON.stringify([Object.entries(localStorage).sort(), Object.entries(sessionStorage).sort()]).replace(UUID, ""),
    fields: all(FIELD).map(valueOf),
    hints: all(FIELD).map((field) => field.placeholder || field.name || field.type),
    labels: all(CONTROL).map((control) => tidy(control.textContent)),
    images: all("img").map((image) => image.getAttribute("src")?.slice(0, 200) ?? "").filter((src) => !src.startsWith("blob:")),
    forms: forms.map((form) => ({
      probe: Number(form.dataset.probe),
      is_inline: shown(form) && !floats(form) && !form.querySelector("[type=password], [type=search]"),
      text: tidy(form.innerText),
      typed: all(typed, form).map(valueOf),
      submit: tidy(all("button:not([type=button], [type=reset])", form)[0]?.textContent),
      is_pointed: form.contains(pointed),
    })),
    pointed: tidy(pointed?.closest(CONTROL)?.textContent),
  };
}
