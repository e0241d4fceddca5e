"""The four parts of the hand-in. Each is described once, for both the page and Word.

blocks       what a document is made of: start here
writing      what the student types: the members, and an answer to each prompt
design       part 1, with `outline`, which reads the code, and `chart`, which draws its calls
source       part 2
report       part 3, with `screenshot`, which draws a run, and `machine`, which names the device
talk         part 4
scopes       what `outline` and `calls` share
drawing      what the pictures share
archive      the zip
"""
