"""Several files or a whole folder, picked or dropped."""

from collections.abc import Callable
from typing import Any

from ui.platform import site, tasks
from ui.platform.browser import callback, element
from ui.platform.files import File
from ui.platform.tasks import Work

Uploads = dict[str, File]  # by path


async def listen(selector: str, action: Callable[[Uploads], Work]) -> None:
    """Call `action` with files dropped on an element, or picked with its `input.programs`."""

    def take(uploads: Any) -> None:
        tasks.start(action({upload.path: File(upload.file) for upload in uploads}))

    script = await site.import_script("static/js/page/uploads.js")
    script.listen(element(selector), callback(take))
