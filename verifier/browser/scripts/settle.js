// Waits, in virtual time, until the page has finished reacting. Like the files after it, it runs in an isolated world.
const MAX_TICKS = 250;
const FRAME_GAPS = [16, 16, 16, 32, 64, 128, 256, 512, 1024];
const PENDING_PATIENCE_MS = 15000;

let answer = null;
let mutations = 0;
let leaving = false;
let endlessFrames = false;
let downloading = false;
let opened = [];
let passing = new Set();

function ask(name, argument) {
  answer = null;
  performance.dispatchEvent(new CustomEvent(`${CHANNEL}-ask`, { detail: JSON.stringify([name, argument]) }));
  return answer;
}
performance.addEventListener(`${CHANNEL}-answer`, (event) => (answer = JSON.parse(event.detail)));
performance.addEventListener(`${CHANNEL}-opened`, (event) => opened.push(String(JSON.parse(event.detail))));

// Text that appears while the page settles, so that a message is on record after it has gone.
const arrivals = new Set();
new MutationObserver((records) => {
  for (const record of records) {
    if (record.attributeName !== 'style' && !(record.target instanceof SVGElement)) mutations++;
    if (arrivals.size > 200) continue;
    if (record.type === 'characterData') arrivals.add(record.target.$parentElement);
    for (const node of record.addedNodes) arrivals.add(node.$nodeType === 1 ? node : node.$parentElement);
  }
}).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });

function noteArrivals() {
  for (const element of arrivals) {
    if (!element?.$isConnected || passing.size > 60 || element.$closest('head, style, script, svg, button')) continue;
    if (element.$textContent.length < 240 && element.$checkVisibility()) passing.add(tidy(element.$innerText));
  }
  arrivals.clear();
}

navigation.addEventListener('navigate', (event) => {
  downloading ||= event.downloadRequest !== null;
  if (event.destination.sameDocument || event.downloadRequest !== null) return;
  const url = new URL(event.destination.url);
  if (url.origin === location.origin || !event.cancelable) {
    leaving = true;
    return;
  }
  opened.push(url.href.slice(0, 200));
  event.preventDefault();
});
const stayInThisTab = (event) => event.target.$closest?.('a[target], form[target]')?.$removeAttribute('target');
addEventListener('click', stayInThisTab, true);

const turns = new MessageChannel();
const turn = () => new Promise((resolve) => ((turns.port1.onmessage = resolve), turns.port2.postMessage(0)));
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const paint = () => new Promise((resolve) => requestAnimationFrame(() => resolve(turn())));

// A late document.write() starts the document anew, without listeners, and it loads for ever unless it is closed.
// On a document that is really still loading, close() does nothing.
// A frame that is left open in this way keeps its parent from loading too.
function closeIfRewritten(page = document) {
  if (page.readyState === 'loading' && page.contentType === 'text/html') page.close();
  for (const frame of page.querySelectorAll('iframe')) if (frame.contentDocument) closeIfRewritten(frame.contentDocument);
}

async function loaded() {
  while (document.readyState !== 'complete') {
    closeIfRewritten();
    if (document.readyState === 'complete') return;
    await Promise.race([pause(50), new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }))]);
  }
}

async function quiet() {
  if (document.readyState !== 'complete') closeIfRewritten();
  addEventListener('click', stayInThisTab, true); // again, in case the document was rewritten
  const started = performance.now();
  for (let calm = 0, busy = 0; calm < 4 && busy < 100; ) {
    const seen = mutations;
    await turn();
    if (ask('status')?.pending) {
      const waited = performance.now() - started;
      if (waited > PENDING_PATIENCE_MS) ask('forget');
      await pause(2 + waited / 20); // Ever more seldom, so that the browser is seen to sleep.
      calm = 0;
    } else if (mutations === seen) calm++;
    else [calm, busy] = [0, busy + 1];
  }
}

// An animation that ends by hiding a message is part of how the message goes, and it too is run to its end.
function finishAnimations() {
  let finished = false;
  for (const animation of document.getAnimations()) {
    if (animation.playState !== 'running') continue;
    if (animation.effect?.getComputedTiming().endTime === Infinity) animation.cancel();
    else animation.finish();
    finished = true;
  }
  return finished;
}

async function settle({ horizon, background = false }) {
  const start = ask('status')?.now ?? 0;
  let framesRun = 0;
  let frameBudget = endlessFrames && !background ? 2 : 30;
  let painted = -1;
  let paints = 0;
  let ticks = 0;
  for (let gapIndex = 0; !leaving; ) {
    await quiet();
    noteArrivals();
    const status = ask('status') ?? {};
    if (ticks < MAX_TICKS && ask('tick', { until: status.now, background })) ticks++;
    else if (status.frames && framesRun < frameBudget && gapIndex < FRAME_GAPS.length) {
      ask('frame', { gap: FRAME_GAPS[gapIndex++] });
      framesRun++;
    } else if (paints < 8 && (finishAnimations() || painted !== mutations)) {
      // Observers of size and visibility, and the end of animations, need a real frame.
      painted = mutations;
      paints++;
      await paint();
    } else if (ticks < MAX_TICKS && ask('tick', { until: start + horizon, background })) {
      ticks++;
      if (!status.frames) gapIndex = 0;
    } else break;
  }
  finishAnimations();
  endlessFrames = Boolean(ask('status')?.frames);
  if (leaving) await pause(1000);
  leaving = false;
}
