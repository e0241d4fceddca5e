"""From a class's marks to the teacher's grade book. docs/grade-book.md gives the rules.

a file → `sheets` → its students (`layout`) → their submissions (`matching`) → marks (`filling`)

`roster` is what is stored, and `marks` is the CSV that needs no roster.
"""
