"""The page, in six layers. Each imports only from the layers below it, and from `engine`.

views      a folder for each screen or dialog
widgets    what several views draw
work       long work, and files that are fetched when they are needed
storage    what is kept in the browser
model      settings, links and the state of each view, as plain Python
platform   the only code that touches the browser
"""
