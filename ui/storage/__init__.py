"""What the page keeps in the browser, and how it is read back. docs/storage.md lists it all.

The stores are passed in, so that a test can pass stores in memory. Only `lists`, which needs the
browser's database, finds them itself.
"""
