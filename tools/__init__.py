"""The project's commands: `python -m tools --help` lists them."""
