"""A student at the Assignment tab, in either language."""

from playwright.sync_api import expect

UNTIL_SAVED = """async ([name, code]) => {
  const record = async () => JSON.parse((await shell.database.read("assignment")) || "{}");
  while ((await record()).paper?.[0][1][name] !== code);
}"""


class Student:
    def __init__(self, player):
        self.player, self.page = player, player.page

    def open(self):
        self.player.open("view=assignment")
        return self.go_to("write")

    def go_to(self, part):
        self.page.check(f"#assignment-tabs [value={part}]")
        self.page.wait_for_selector(".cm-content" if part == "write" else f"#{part}")
        return self

    def write(self, code):
        """Put some code in place of all that is in the editor."""
        self.page.focus(".cm-content")
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(code)

    def new_file(self, name, code):
        self.page.click("#file-new")
        self.page.keyboard.type(name + "\n")
        expect(self.page.locator("#file-naming")).to_be_hidden()
        self.write(code)

    def give(self, files):
        encoded = {name: data.encode() for name, data in files.items() if isinstance(data, str)}
        given = [
            {"name": name, "mimeType": "", "buffer": data}
            for name, data in (files | encoded).items()
        ]
        self.page.set_input_files("#assignment-file", given)
        expect(self.page.locator("#files-status")).not_to_be_empty()

    def run(self, words, *answers, waits=True):
        """Press Run, and type some answers without waiting for their questions."""
        self.page.select_option("#run-words", words)
        self.page.click("#run")
        expect(self.page.locator("#run-answer")).to_be_focused()
        for answer in answers:
            self.page.keyboard.type(answer + "\n")
        if waits:
            expect(self.page.locator("#run-screen kbd")).to_have_count(len(answers))

    def wait_until_saved(self, name, code):
        self.page.evaluate(UNTIL_SAVED, [name, code])
