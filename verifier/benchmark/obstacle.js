// What keeps a user's pointer from the first of these elements; "" if nothing does.
([element]) => {
  if (!element) return "nothing visible matches";
  const control = element.closest("button, a, label") ?? element;
  if (control.matches(":disabled")) return "disabled";
  const underPointer = () => {
    const box = element.getClientRects()[0] ?? element.getBoundingClientRect();
    return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  };
  const reached = (hit) => control.contains(hit) || (hit?.matches("input") && element.parentElement.contains(hit));
  if (!reached(underPointer())) element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const hit = underPointer();
  if (reached(hit)) return "";
  const tag = (one) => one.cloneNode().outerHTML.slice(0, 120);
  return `the first match, ${tag(element)}, is ${hit ? `covered by ${tag(hit)}` : "off the screen"}`;
}
