"""The page. `browser` is the one layer over the browser, and each view draws through it.

`settings`, `link`, `saved` and `phrases` never touch the browser, so they also run on CPython.
"""
