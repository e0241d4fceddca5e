// Turns the data of ui/nodes.py into elements. One call from Python for a whole list is many times
// quicker than one for each element.
"use strict";
{
  const SVG = "http://www.w3.org/2000/svg";

  const mark = (element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) element.removeAttribute(name);
      else if (name === "style") element.style.cssText = value;
      else element.setAttribute(name, value);
    }
    if ("data-values" in attributes) shell.translate(element);
  };

  const build = (node, namespace) => {
    if (typeof node === "string") return node;
    const [tag, attributes, children] = node;
    const element = document.createElementNS(tag === "svg" ? SVG : namespace, tag);
    element.append(...children.map((child) => build(child, element.namespaceURI)));
    mark(element, attributes);
    return element;
  };

  shell.mark = (element, json) => mark(element, JSON.parse(json));
  shell.fill = (element, json) =>
    element.replaceChildren(...JSON.parse(json).map((node) => build(node, element.namespaceURI)));
}
