"""Python wrappers for the browser's APIs, one module for each feature.

`phrase` and `nodes` are only data: they describe what is to be drawn. The other modules reach the
browser through `browser`, and not until they are called, so all of them can be imported on CPython.
"""
