"""What the page keeps in the browser. docs/storage.md explains it.

kinds      the table of all that is stored
records    reads and writes the records of one kind, without ever writing over a newer one
storage    the records of every kind
trash      what has been removed or replaced, so that it can be undone
backup     everything as one file

The other modules turn one kind's records into the model's values. The stores are passed in, so
that a test can pass stores in memory.
"""
