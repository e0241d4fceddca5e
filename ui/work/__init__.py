"""Work that takes too long to do at once, and files that are fetched only when they are needed.

There are two ways to wait, and both are in `background`: `compute` runs a function on the page's
own thread, a slice at a time, and `run_job` runs a job in a worker. A view puts either in a
`TaskSlot`, so that it can be cancelled.
"""
