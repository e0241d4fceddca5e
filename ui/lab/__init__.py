"""The Lab. A `plan` goes to a job in `jobs`, whose reports become `findings`, which `report` draws.

Only `view`, `form`, `report` and `editor` touch the browser.
"""
