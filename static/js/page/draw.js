// Makes the changes that ui/platform/nodes.py describes. One call from Python for a whole list of
// changes is many times quicker than one for each element.
"use strict";

/**
 * @typedef {Record<string, string | boolean | null>} Attributes
 * @typedef {string | [tag: string, attributes: Attributes, children: Wanted[]]} Wanted
 * @typedef {[selector: string, attributes: Attributes, children: Wanted[] | null]} Change
 */
{
  const SVG = "http://www.w3.org/2000/svg";
  const PROPERTIES = ["value", "checked"]; // as attributes, they would only be a field's defaults
  const LIVE_REGION = "[role=status], [role=alert]";

  /**
   * The JSON that a node was built from, for as long as nothing in it has been changed.
   * @type {WeakMap<Node, string>}
   */
  const builtFrom = new WeakMap();

  /** @type {(element: HTMLElement, attributes: Attributes) => void} */
  const setAttributes = (element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (PROPERTIES.includes(name)) Object.assign(element, { [name]: value });
      else if (typeof value === "boolean") element.toggleAttribute(name, value);
      else if (value === null) element.removeAttribute(name);
      else if (value === element.getAttribute(name)) continue;
      else if (name === "style")
        element.style.cssText = value; // the Content Security Policy forbids the attribute
      else element.setAttribute(name, value);
    }
    if ("data-values" in attributes) shell.translate(element);
  };

  /** @type {(wanted: Wanted, parent: Element) => Node} */
  const build = (wanted, parent) => {
    if (typeof wanted === "string") return document.createTextNode(wanted);
    const [tag, attributes, children] = wanted;
    const namespace = tag === "svg" ? SVG : parent.namespaceURI;
    const element = /** @type {HTMLElement} */ (document.createElementNS(namespace, tag));
    element.append(...children.map((child) => build(child, element)));
    setAttributes(element, attributes);
    return element;
  };

  /**
   * Replace only the children that differ, which saves the browser some layout.
   * @type {(element: Element, children: Wanted[]) => void}
   */
  const updateChildren = (element, children) => {
    const old = [...element.childNodes];
    for (const [i, wanted] of children.entries()) {
      const json = JSON.stringify(wanted);
      if (builtFrom.get(old[i]) === json) continue;
      const node = build(wanted, element);
      builtFrom.set(node, json);
      if (old[i]) old[i].replaceWith(node);
      else element.append(node);
    }
    for (const node of old.slice(children.length)) node.remove();
  };

  /** @type {(element: HTMLElement, attributes: Attributes, children: Wanted[] | null) => void} */
  const update = (element, attributes, children) => {
    for (let node = /** @type {Node | null} */ (element); node; node = node.parentNode) builtFrom.delete(node);
    if (children && element.matches(LIVE_REGION)) {
      // All in one step, so that a screen reader says it once, even if it has said it before.
      element.replaceChildren(...children.map((child) => build(child, element)));
    } else if (children) updateChildren(element, children);
    setAttributes(element, attributes); // after the children, since a menu's value needs its options
  };

  shell.draw = (json) => {
    for (const [selector, attributes, children] of /** @type {Change[]} */ (JSON.parse(json))) {
      for (const element of document.querySelectorAll(selector)) {
        update(/** @type {HTMLElement} */ (element), attributes, children);
      }
    }
  };

  shell.painted = () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, 200); // a hidden page gets no animation frames
    });
}
