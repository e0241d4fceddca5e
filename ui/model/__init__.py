"""What the page knows, as plain Python: settings, links, and the state of each view.

Nothing here touches the browser, so all of it is tested on CPython.
"""
