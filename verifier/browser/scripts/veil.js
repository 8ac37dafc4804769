// A transparent root is laid out, observed and hit as usual, but never painted, which saves up to a third of the work.
const veil = new CSSStyleSheet();
const draw = (isDrawn) => veil.replaceSync(`:root { transition: none !important; ${isDrawn ? '' : 'opacity: 0 !important'} }`);
draw(false);
document.adoptedStyleSheets.push(veil);
