// Sets two rollouts side by side, flow by flow. Their words only ever become text nodes.
const names = ["a", "b"].map((key) => new URLSearchParams(location.search).get(key) ?? "");
const loaded = new Map();
const table = document.getElementById("pair");
const notice = document.getElementById("notice");

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

const pageOf = (rollout) => `rollouts/${rollout.name}.html`;
const picture = (path) => path && make("img", { src: `../${path}`, loading: "lazy", alt: "Screenshot" });

function heading(rollout) {
  const [reward, functional, appearance] = ["reward", "functional", "appearance"].map((key) => rollout[key]?.toFixed(2));
  const scores = reward
    ? `Reward ${reward}: functional ${functional}, appearance ${appearance}`
    : `Incomplete: ${rollout.error}`;
  const title = make("h2", {}, make("a", { href: pageOf(rollout) }, rollout.page_id), " ", make("small", {}, rollout.label));
  return make("td", {}, title, make("p", {}, scores), picture(rollout.screenshot));
}

function cell(rollout, flow, differs) {
  if (!flow) return make("td", { className: "muted" }, "Not tested.");
  const href = `${pageOf(rollout)}#flow-${encodeURIComponent(flow.id)}`;
  const standing = `${flow.unverified ? "unverified " : ""}${flow.verdict}`;
  const verdict = make("a", { className: `badge ${standing}`, href }, standing);
  return make("td", {}, make("p", {}, verdict, " ", flow.reason), differs && picture(flow.screenshot));
}

function flowRow(pair, id) {
  const flows = pair.map((rollout) => rollout.flows.find((flow) => flow.id === id));
  const differs = flows[0]?.verdict !== flows[1]?.verdict;
  const title = make("th", {}, flows.find(Boolean).title || id);
  const cells = pair.map((rollout, side) => cell(rollout, flows[side], differs));
  return make("tr", { className: differs ? "differs" : "agrees" }, title, ...cells);
}

// Each rollout's script calls this.
window.showRollout = (rollout) => {
  loaded.set(rollout.name, rollout);
  const pair = names.map((name) => loaded.get(name));
  if (!pair.every(Boolean)) return;
  const ids = new Set(pair.flatMap((one) => one.flows.map((flow) => flow.id)));
  const rows = [...ids].map((id) => flowRow(pair, id));
  const differing = rows.filter((row) => row.className === "differs");
  table.tHead.replaceChildren(make("tr", {}, make("th", {}), ...pair.map(heading)));
  table.tBodies[0].replaceChildren(...new Set([...differing, ...rows]));
  const unlike = pair[0].requirement === pair[1].requirement ? "" : " The two have different requirements.";
  notice.textContent = `${differing.length} of ${rows.length} flows differ.${unlike}`;
};

const refuse = () => (notice.textContent = "Pick two rollouts in the list first.");
if (names.every((name) => /^[\w.-]+$/.test(name))) {
  for (const name of names) document.head.append(make("script", { src: `rollouts/${name}.js`, onerror: refuse }));
} else {
  refuse();
}
