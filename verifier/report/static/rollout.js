// Opens the flow that the address names.
function openNamedFlow() {
  const flow = document.querySelector("details:target");
  if (!flow) return;
  flow.open = true;
  flow.scrollIntoView();
}

addEventListener("hashchange", openNamedFlow);
addEventListener("load", openNamedFlow);
