// Only in the one-file edition: unpacks the release's files, and answers every request from them.
"use strict";

{
  const SCRIPT = "text/javascript";
  /** @type {Record<string, string>} */
  const TYPES = { js: SCRIPT, txt: "text/plain;charset=utf-8" };
  const holder = shell.byId("files", HTMLScriptElement);
  const folder = shell.urlOf(`${shell.release.folder}/`);
  const files = new Map(); // blobs, by the address that each would have on a site

  // A lesson is a copy of this file. So keep the page as it is before any script has drawn on it.
  const thisScript = document.currentScript;
  const start = new Blob([document.documentElement.innerHTML.replace(/<\/body>$/, "")]);
  const laterScripts = () =>
    [...document.querySelectorAll("body > script:not([type], [src])")].filter((each) => each !== thisScript);
  shell.ownSource = () =>
    new Blob(['<!doctype html><html lang="en">', start, ...laterScripts().map((each) => each.outerHTML)]);
  document.documentElement.toggleAttribute("data-one-file", true);

  globalThis.fetch = async (resource) => {
    const url = shell.urlOf(resource);
    if (!files.has(url)) throw new TypeError(`${url} is not in this file`);
    return Object.defineProperty(new Response(files.get(url)), "url", { value: url });
  };

  /**
   * Decode Ascii85 in which v replaces <. Every five characters encode four bytes.
   * @param {string} text
   */
  const decode = (text) => {
    const padded = `${text.replaceAll("v", "<")}uuuu`;
    const bytes = new DataView(new ArrayBuffer(4 * Math.ceil(text.length / 5)));
    for (let group = 0; 5 * group < text.length; group++) {
      let number = 0;
      for (let i = 5 * group; i < 5 * group + 5; i++) number = 85 * number + padded.charCodeAt(i) - 33;
      bytes.setUint32(4 * group, number);
    }
    return new Blob([bytes]).slice(0, Math.floor((4 * text.length) / 5));
  };

  // The element's text is all the files, concatenated and gzipped. An attribute has their sizes.
  const unpack = async () => {
    const whole = await new Response(decode(holder.text).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
    let place = 0;
    for (const [name, size] of Object.entries(JSON.parse(holder.dataset.sizes ?? ""))) {
      const extension = name.slice(name.lastIndexOf(".") + 1);
      files.set(folder + name, whole.slice(place, place + size, TYPES[extension]));
      place += size;
    }
    holder.remove();
  };

  // `import` does not go through `fetch`, so an import map points it at each script's blob.
  const mapImports = () => {
    /** @type {Record<string, string>} */
    const imports = {};
    for (const [url, file] of files) {
      if (file.type === SCRIPT) imports[url] = imports[url.split("/").pop()] = URL.createObjectURL(file);
    }
    const map = { type: "importmap", text: JSON.stringify({ imports }) };
    document.head.append(Object.assign(document.createElement("script"), map));
  };

  const linkLicences = () => {
    for (const link of shell.byId("about", HTMLElement).querySelectorAll("a")) {
      if (files.has(link.href)) link.href = URL.createObjectURL(files.get(link.href));
    }
  };

  shell.oneFile = unpack().then(mapImports).then(linkLicences);
}
