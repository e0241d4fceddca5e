"""What the page keeps in the browser, and how it is read back. docs/storage.md lists it all.

A function here is handed the stores to use, so that a test can hand it stores in memory.
"""
