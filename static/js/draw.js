// Turns the data of ui/nodes.py into elements. One call from Python for a whole list is many times
// quicker than one for each element.
"use strict";
{
  const SVG = "http://www.w3.org/2000/svg";

  const mark = (element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) element.removeAttribute(name);
      else if (name === "style") element.style.cssText = value;
      else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
    }
    if ("data-values" in attributes) shell.translate(element);
  };

  const build = (node, namespace) => {
    if (typeof node === "string") return document.createTextNode(node);
    const [tag, attributes, children] = node;
    const element = document.createElementNS(tag === "svg" ? SVG : namespace, tag);
    element.append(...children.map((child) => build(child, element.namespaceURI)));
    mark(element, attributes);
    return element;
  };

  const built = (element, json) => JSON.parse(json).map((node) => build(node, element.namespaceURI));

  shell.mark = (element, json) => mark(element, JSON.parse(json));
  shell.fill = (element, json) => element.replaceChildren(...built(element, json));
  shell.patch = (element, json) => {
    const [old, wanted] = [[...element.childNodes], built(element, json)];
    for (const [i, node] of wanted.entries()) {
      if (!old[i]) element.append(node);
      else if (!old[i].isEqualNode(node)) old[i].replaceWith(node);
    }
    for (const node of old.slice(wanted.length)) node.remove();
  };

  // Resolves just after the next frame has been painted, or soon if the page is out of sight.
  shell.painted = () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, 200);
    });
}
