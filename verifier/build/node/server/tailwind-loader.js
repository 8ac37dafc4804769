// Runs in the page in place of Tailwind's Play CDN. It uses the CSS that the build made beforehand, and
// fetches the compiler only for a config or a class that the build could not foresee.
(() => {
  const plugins = (new URL(document.currentScript.src).searchParams.get("plugins") ?? "").match(/[a-z-]{4,}/g) ?? [];
  const sheet = document.createElement("style");
  const used = new Set();
  let made = window.tailwindPrecompiled;
  let covered = new Set(made?.classes);
  let config = {};
  let compiler;
  let work = Promise.resolve();

  const sourceNow = () => [...document.querySelectorAll('style[type="text/tailwindcss"]')].map((style) => style.textContent).join("\n");
  const keyNow = () => JSON.stringify([config, sourceNow()]);

  function mayBeUtility(name) {
    return name.includes("[") || Boolean(config.prefix) || made.roots.includes(name.split(":").pop().replace(/^!?-?/, "").split("-")[0]);
  }

  function show() {
    if (sheet.textContent !== made.css) sheet.textContent = made.css;
    if (!sheet.isConnected) document.head.append(sheet);
  }

  async function compile() {
    for (const name of used) if (covered.has(name) || (made && !mayBeUtility(name))) used.delete(name);
    if (made?.key === keyNow() && !used.size) return;
    await (compiler ??= new Promise((onload) => {
      document.head.append(Object.assign(document.createElement("script"), { src: "https://cdn.tailwindcss.com/compiler.js", onload }));
    }));
    const key = keyNow();
    covered = new Set([...covered, ...[...document.querySelectorAll("[class]")].flatMap((element) => [...element.classList]), ...used]);
    made = { key, ...(await window.tailwindCompiler.compilePlay({ config, plugins, source: sourceNow(), classes: [...covered] })) };
    show();
  }

  function update(records = []) {
    for (const { type, target, addedNodes } of records) {
      const changed = type === "attributes" ? [target] : [...addedNodes].flatMap((node) => [node, ...(node.querySelectorAll?.("[class]") ?? [])]);
      for (const element of changed) for (const name of element.classList ?? []) used.add(name);
    }
    if (!document.body) return;
    if (made) show();
    if (document.readyState !== "loading") work = work.then(compile).catch(console.error);
  }

  window.tailwind = {
    get config() {
      return config;
    },
    set config(given) {
      config = given;
      update();
    },
  };
  update([{ addedNodes: [document.documentElement] }]);
  new MutationObserver(update).observe(document.documentElement, { subtree: true, childList: true, attributeFilter: ["class"] });
  document.addEventListener("DOMContentLoaded", () => update());
})();
