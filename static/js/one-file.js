// Only in the one-file edition: unpacks the release's files, and answers every request from them.
"use strict";
{
  const holder = document.getElementById("files");
  const folder = shell.urlOf(`${shell.release.folder}/`);
  const TYPES = { js: "text/javascript", mjs: "text/javascript", txt: "text/plain;charset=utf-8" };
  const files = new Map();
  const plainFetch = fetch;
  document.documentElement.toggleAttribute("data-one-file", true);

  globalThis.fetch = async (resource) => {
    const url = shell.urlOf(resource);
    if (!files.has(url)) throw new TypeError(`${url} is not in this file`);
    return Object.defineProperty(new Response(files.get(url)), "url", { value: url });
  };

  shell.oneFile = (async () => {
    const packed = await plainFetch(`data:;base64,${holder.textContent}`);
    const whole = await new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).blob();
    const imports = {};
    let start = 0;
    for (const [name, size] of Object.entries(JSON.parse(holder.dataset.sizes))) {
      const file = whole.slice(start, (start += size), TYPES[name.split(".").pop()]);
      files.set(folder + name, file);
      if (/js$/.test(name)) imports[folder + name] = imports[name.split("/").pop()] = URL.createObjectURL(file);
    }
    holder.remove();
    const map = { type: "importmap", textContent: JSON.stringify({ imports }) };
    document.head.append(Object.assign(document.createElement("script"), map));
    for (const link of document.querySelectorAll("#about li a")) link.href = URL.createObjectURL(files.get(link.href));
  })();
}
