"""List the types in reference cycles. This runs in the browser, and disables its collector."""

import gc


def measure():
    gc.disable()
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    return sorted({type(thing).__name__ for thing in gc.garbage})
