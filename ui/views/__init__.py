"""A package for each view in the table of ui/model/views.py, and `app`, which starts them.

A view listens to the page. On an event it asks its state for the next state, starts any work that
is needed, and draws.
"""
