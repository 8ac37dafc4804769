// What an instrumented build calls. It hangs on Math, which even a Vue template may use.
(() => {
  const KEY = "probe hits";
  const MOST_NUMBERS = 40;
  let hits = {};
  const hit = (probe, value) => {
    const numbers = (hits[probe] ??= []);
    if (Number.isFinite(value) && !numbers.includes(value) && numbers.length < MOST_NUMBERS) numbers.push(value);
  };
  const wrappers = {};

  Math.probe = {
    value(probe, ...values) {
      hit(probe, values.at(-1));
      return values.at(-1);
    },
    when(probe, wanted, value) {
      if (Boolean(value) === wanted) hit(probe);
      return value;
    },
    call(probe, handler) {
      if (typeof handler !== "function") return handler;
      // The same wrapper each time, so that a listener can be removed.
      const known = (wrappers[probe] ??= new WeakMap());
      if (!known.has(handler)) {
        known.set(handler, function (...all) {
          hit(probe);
          return handler.apply(this, all);
        });
      }
      return known.get(handler);
    },
    take() {
      const taken = { ...JSON.parse(sessionStorage.getItem(KEY)), ...hits };
      sessionStorage.removeItem(KEY);
      hits = {};
      return taken;
    },
  };

  addEventListener("invalid", ({ target }) => target.form?.dataset.probe && hit(target.form.dataset.probe), true);
  addEventListener("click", ({ target }) => {
    const link = target.closest?.("[data-probe-click]");
    if (link) hit(link.dataset.probeClick);
  }, true);
  addEventListener("pagehide", () => {
    if (Object.keys(hits).length) sessionStorage.setItem(KEY, JSON.stringify(Math.probe.take()));
  });
})();
