"""The entry point, which PyScript runs."""

from ui.views.app import start

await start()  # type: ignore[top-level-await]  # noqa: F704 (PyScript allows it)
