// Runs in the page's own world before its scripts: a virtual clock, seeded chance, and a count of pending work.
// It only answers questions, at once. A page that tampers with it can spoil its own timing and nothing else.
function installRuntime({ channel, epochMs, seed }) {
  const RealDate = Date;
  const { stringify, parse } = JSON;
  const Custom = CustomEvent;
  const Focus = FocusEvent;
  const listen = EventTarget.prototype.addEventListener;
  // Unlike window and document, `performance` keeps its listeners through document.open().
  const announce = EventTarget.prototype.dispatchEvent.bind(performance);

  let now = 0;
  let reads = 0;
  let action = 0;
  // A busy-wait on the clock must end, so time creeps once it is read very often.
  const read = () => (++reads > 20000 ? ++now : now);

  function VirtualDate(...parts) {
    if (!new.target) return new RealDate(epochMs + read()).toString();
    return Reflect.construct(RealDate, parts.length ? parts : [epochMs + read()], new.target);
  }
  Object.setPrototypeOf(VirtualDate, RealDate);
  VirtualDate.prototype = RealDate.prototype;
  VirtualDate.prototype.constructor = VirtualDate;
  VirtualDate.now = () => epochMs + read();
  Object.defineProperty(VirtualDate, 'name', { value: 'Date' });
  window.Date = VirtualDate;
  performance.now = read;

  const timers = new Map();
  let frames = new Map();
  let lastId = 0;
  const schedule = (repeats) => (callback, delay, ...args) => {
    const wait = Math.max(repeats ? 4 : 0, delay | 0);
    const run = typeof callback === 'function' ? () => callback(...args) : () => (0, eval)(String(callback));
    timers.set(++lastId, { run, due: now + wait, period: repeats ? wait : 0, action });
    return lastId;
  };
  window.setTimeout = schedule(false);
  window.setInterval = schedule(true);
  window.clearTimeout = window.clearInterval = window.cancelIdleCallback = (id) => void timers.delete(Number(id));
  window.requestIdleCallback = (callback) => setTimeout(callback, 1, { didTimeout: false, timeRemaining: () => 50 });
  window.requestAnimationFrame = (callback) => (frames.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => void frames.delete(id);

  function guarded(run) {
    try {
      run();
    } catch (error) {
      reportError(error);
    }
  }

  let state = seed;
  Math.random = () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
  const chance = Math.random;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let i = 0; i < bytes.length; i++) bytes[i] = chance() * 256;
    return array;
  };
  crypto.randomUUID = () => 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => ((chance() * 16) | 0).toString(16));

  const pending = new Set();
  function begin() {
    const token = {};
    pending.add(token);
    return () => pending.delete(token);
  }
  function untilEvent(target, ...names) {
    const end = begin();
    for (const name of names) listen.call(target, name, end);
  }
  function after(owner, names, watch) {
    for (const name of names) {
      const original = owner?.[name];
      if (!original) continue;
      owner[name] = function (...args) {
        const result = original.apply(this, args);
        return watch(result, this) ?? result;
      };
    }
  }
  const promised = (promise) => promise.finally(begin());
  after(window, ['fetch', 'createImageBitmap'], promised);
  after(Response.prototype, ['json', 'text', 'blob', 'arrayBuffer'], promised);
  after(Blob.prototype, ['text', 'arrayBuffer'], promised);
  after(window.SubtleCrypto?.prototype, ['digest', 'importKey', 'deriveBits', 'deriveKey', 'encrypt', 'decrypt'], promised);
  after(window.Clipboard?.prototype, ['writeText', 'readText'], promised);
  after(XMLHttpRequest.prototype, ['send'], (_, request) => {
    if (request.readyState !== 4) untilEvent(request, 'loadend');
  });
  after(FileReader.prototype, ['readAsText', 'readAsDataURL', 'readAsArrayBuffer', 'readAsBinaryString'], (_, reader) =>
    untilEvent(reader, 'loadend'));
  after(IDBFactory.prototype, ['open', 'deleteDatabase'], (request) => untilEvent(request, 'success', 'error', 'blocked'));
  after(IDBDatabase.prototype, ['transaction'], (transaction) => untilEvent(transaction, 'complete', 'abort'));
  const toBlob = HTMLCanvasElement.prototype.toBlob;
  HTMLCanvasElement.prototype.toBlob = function (callback, ...rest) {
    const end = begin();
    toBlob.call(this, (blob) => (end(), callback(blob)), ...rest);
  };
  const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src');
  Object.defineProperty(HTMLImageElement.prototype, 'src', {
    ...source,
    set(value) {
      source.set.call(this, value);
      if (/^(data|blob):/.test(value) && !this.complete && this.loading !== 'lazy') untilEvent(this, 'load', 'error');
    },
  });

  // Content that reveals itself on scrolling counts as shown, since a user would scroll to it.
  window.IntersectionObserver = class extends IntersectionObserver {
    constructor(callback, options = {}) {
      super(callback, options.root ? options : { ...options, rootMargin: '6000px 0px' });
    }
  };

  const tell = (kind, detail) => announce(new Custom(`${channel}-${kind}`, { detail: stringify(detail) }));
  window.print = () => void tell('opened', 'print:');
  window.open = (address) => {
    const url = new URL(address || 'about:blank', location.href);
    if (url.origin === location.origin && url.protocol !== 'blob:') location.href = url.href;
    else tell('opened', url.protocol === 'blob:' ? 'blob:' : url.href.slice(0, 200));
    const sheet = document.implementation.createHTMLDocument('');
    return { document: sheet, print: window.print, focus() {}, close() {}, addEventListener() {} };
  };

  const listening = new WeakSet();
  EventTarget.prototype.addEventListener = function (type, ...rest) {
    if (type === 'click' && this instanceof Element) listening.add(this);
    return listen.call(this ?? window, type, ...rest);
  };

  // The text on each canvas since it was last wiped.
  const written = new WeakMap();
  for (const name of ['fillText', 'clearRect', 'fillRect']) {
    const paint = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...given) {
      paint.apply(this, given);
      const { canvas } = this;
      if (name === 'fillText') {
        const texts = written.get(canvas) ?? new Set();
        if (texts.size < 200) written.set(canvas, texts.add(String(given[0]).slice(0, 200)));
      } else if (given[2] >= canvas.width * 0.9 && given[3] >= canvas.height * 0.9) written.delete(canvas);
    };
  }
  for (const name of ['width', 'height']) {
    const size = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, name);
    Object.defineProperty(HTMLCanvasElement.prototype, name, {
      ...size,
      set(value) {
        size.set.call(this, value);
        written.delete(this);
      },
    });
  }

  function nextTimer(accepts) {
    let first = null;
    for (const entry of timers) if (accepts(entry[1]) && (!first || entry[1].due < first[1].due)) first = entry;
    return first;
  }

  const commands = {
    // Carries the time over from the document before, and gives each action its own random numbers.
    begin(given) {
      const jump = Math.max(0, given.elapsed - now);
      now += jump;
      for (const timer of timers.values()) timer.due += jump;
      if (given.action !== action) state = seed ^ Math.imul(given.action, 0x85ebca6b);
      action = given.action;
    },
    status: () => ({ now, pending: pending.size, frames: frames.size, timers: timers.size }),
    forget: () => pending.clear(),
    // Fires the next timer, provided that something worth waiting for is due by `until`.
    tick({ until, background }) {
      const awaited = (timer) => !timer.period || background || (timer.action === action && timer.period < 1000);
      if (!nextTimer((timer) => timer.due <= until && awaited(timer))) return false;
      const [id, timer] = nextTimer(() => true);
      now = Math.max(now, timer.due);
      reads = 0;
      if (timer.period) timer.due = now + timer.period;
      else timers.delete(id);
      guarded(timer.run);
      return true;
    },
    frame({ gap }) {
      const due = frames;
      frames = new Map();
      now += gap;
      reads = 0;
      for (const callback of due.values()) guarded(() => callback(now));
    },
    written: (index) => [...(written.get(document.getElementsByTagName('canvas')[index]) ?? [])],
    clickables() {
      for (const element of document.querySelectorAll('body *')) {
        if (element.onclick || listening.has(element)) announce(new Focus(`${channel}-clickable`, { relatedTarget: element }));
      }
    },
  };
  listen.call(performance, `${channel}-ask`, (event) => {
    const [name, argument] = parse(event.detail);
    tell('answer', commands[name](argument) ?? null);
  });
}
