"""Python's own data/ folder. In the browser it lives in memory, for as long as the page is open."""

from engine.data import DATA


def put(name: str, content: bytes) -> None:
    """Add a file, so that the engine finds it when it next looks."""
    path = DATA / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
