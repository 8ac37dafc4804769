// The clock of a reference trace. Timers, frames and animations move only in `advance`,
// so a delay costs nothing and a loaded machine shows the same page as an idle one.
(start) => {
  const FRAME = 50;
  const RealDate = Date;
  const realFrame = requestAnimationFrame.bind(window);
  // window.name outlives a reload, and the site does not clear it with its storage.
  if (!window.name && window === top && location.protocol !== "about:") sessionStorage.clear();
  const loadedAt = Number(window.name) || start;
  let now = loadedAt;

  window.Date = new Proxy(RealDate, {
    construct: (target, args, derived) => Reflect.construct(target, args.length ? args : [now], derived),
    apply: () => new RealDate(now).toString(),
  });
  RealDate.now = () => now;
  performance.now = () => now - loadedAt;

  let seed = now % 2147483646 + 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

  const timers = new Map();
  let lastId = 0;
  const schedule = (run, delay, repeats) => {
    const gap = Math.max(Number(delay) || 0, repeats ? FRAME : 1);
    timers.set(++lastId, { run, gap, repeats, due: now + gap });
    return lastId;
  };
  window.setTimeout = (run, delay, ...args) => schedule(() => run(...args), delay, false);
  window.setInterval = (run, delay, ...args) => schedule(() => run(...args), delay, true);
  window.requestAnimationFrame = (run) => schedule(() => run(performance.now()), FRAME - (now % FRAME), false);
  window.clearTimeout = window.clearInterval = window.cancelAnimationFrame = (id) => void timers.delete(id);

  const held = new WeakSet();
  const animations = () => document.getAnimations().filter((animation) => {
    if (animation.playState === "running") {
      animation.pause();
      held.add(animation);
    }
    return held.has(animation) && animation.playState === "paused";
  });
  const timeLeft = (animation) => animation.effect.getComputedTiming().endTime - animation.currentTime;

  // Frameworks render, and then run effects, in tasks of their own.
  const channel = new MessageChannel();
  const tasks = async () => {
    for (let round = 0; round < 3; round++) {
      await new Promise((done) => { channel.port1.onmessage = done; channel.port2.postMessage(0); });
    }
  };

  const step = async (end) => {
    const running = animations();
    const next = Math.ceil(Math.max(now, Math.min(
      end, ...[...timers.values()].map((timer) => timer.due), ...running.map((one) => now + timeLeft(one)),
    )));
    const ending = running.filter((animation) => timeLeft(animation) <= next - now);
    for (const animation of running) {
      if (ending.includes(animation)) animation.finish();
      else animation.currentTime += next - now;
    }
    window.name = now = next;
    for (const [id, timer] of [...timers]) {
      if (timer.due > now || !timers.has(id)) continue;
      if (timer.repeats) timer.due = now + timer.gap;
      else timers.delete(id);
      try { timer.run(); } catch (error) { reportError(error); }
    }
    if (ending.length) await new Promise(realFrame); // End events come with a real frame.
    await tasks();
  };

  window.referenceClock = {
    async advance(milliseconds) {
      if (document.readyState !== "complete") await new Promise((done) => addEventListener("load", done));
      await new Promise(realFrame);
      await tasks();
      for (const end = now + milliseconds; now < end;) await step(end);
      return true;
    },
  };
}
