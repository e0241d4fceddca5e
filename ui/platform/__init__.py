"""The browser, as plain Python functions. There is a module for each thing that it can do.

`phrase` and `nodes` are only data: they describe what is to be drawn. The other modules reach the
browser through `browser`, and not until they are called, so all of them can be imported on CPython.
"""
