"""What only the garbage collector could free. This runs in the browser, and turns it off."""

import gc


def measure():
    gc.disable()
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    return sorted({type(thing).__name__ for thing in gc.garbage})
