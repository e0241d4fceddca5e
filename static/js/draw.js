// Turns the data of ui/nodes.py into elements. One call from Python for a whole list is many times
// quicker than one for each element.
"use strict";
{
  const SVG = "http://www.w3.org/2000/svg";

  const mark = (element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "boolean") element.toggleAttribute(name, value);
      else if (value === null) element.removeAttribute(name);
      else if (value === element.getAttribute(name)) continue;
      else if (name === "style") element.style.cssText = value; // the policy forbids the attribute
      else element.setAttribute(name, value);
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

  const sources = new WeakMap(); // the JSON that `patch` made each node from, until it is changed

  const patch = (element, wanted) => {
    const old = [...element.childNodes];
    for (const [i, data] of wanted.entries()) {
      const source = JSON.stringify(data);
      if (sources.get(old[i]) === source) continue;
      const node = build(data, element.namespaceURI);
      sources.set(node, source);
      if (old[i]) old[i].replaceWith(node);
      else element.append(node);
    }
    for (const node of old.slice(wanted.length)) node.remove();
  };

  shell.mark = (element, json) => {
    sources.delete(element);
    mark(element, JSON.parse(json));
  };
  shell.fill = (element, json) => {
    sources.delete(element);
    element.replaceChildren(...JSON.parse(json).map((node) => build(node, element.namespaceURI)));
  };
  shell.apply = (json) => {
    for (const [selector, attributes, children] of JSON.parse(json)) {
      for (const element of document.querySelectorAll(selector)) {
        sources.delete(element);
        mark(element, attributes);
        if (children) patch(element, children);
      }
    }
  };

  // Resolves just after the next frame has been painted, or soon if the page is out of sight.
  shell.painted = () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, 200);
    });
}
