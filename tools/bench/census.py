"""Measure the heap, objects and proxies of the page's Python. This runs in the browser."""

import gc


def measure() -> dict[str, float]:
    from pyodide_js import _module  # type: ignore[import-not-found]

    gc.collect()
    objects = gc.get_objects()
    proxies = sum(type(thing).__module__ == "pyodide.ffi" for thing in objects)
    return {"MB of Python": _module.HEAP8.length / 1e6, "objects": len(objects), "proxies": proxies}
