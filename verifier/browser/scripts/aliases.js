// A form's fields shadow its properties by name, even in an isolated world: with a field "children", form.children is that field.
// So our scripts reach every element's properties under a second name, such as element.$children.
for (const { prototype } of [Node, Element, HTMLElement]) {
  for (const name of [
    'checkVisibility', 'childNodes', 'children', 'closest', 'contains', 'getAttribute', 'getBoundingClientRect', 'getClientRects',
    'hasAttribute', 'innerText', 'isConnected', 'isContentEditable', 'localName', 'matches', 'nodeType', 'parentElement',
    'querySelector', 'querySelectorAll', 'removeAttribute', 'scrollIntoView', 'tagName', 'textContent',
  ]) {
    const property = Object.getOwnPropertyDescriptor(prototype, name);
    if (property) Object.defineProperty(prototype, `$${name}`, property);
  }
}
