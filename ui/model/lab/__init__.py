"""The Lab's data: the `fields` of its form, a `plan` for a run, and the `findings` of one."""
