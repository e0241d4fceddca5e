"""The page. `browser` is the one layer over the browser, and each view draws through it.

`settings`, `link`, `records`, `saved`, `phrases` and `jobs` never touch the browser, so they also
run on CPython.
"""
