import json


class MemoryStore:
    """A store in memory, with room for so many characters."""

    def __init__(self, room=10**9, **texts):
        self.texts, self._room = texts, room
        self.is_protected, self._refused = False, {}
        self.read, self.names = texts.get, texts.keys

    def write(self, name, text):
        if sum(map(len, {**self.texts, name: text}.values())) > self._room:
            self._refused[name] = text
            return None
        self.texts[name] = text
        self._refused.pop(name, None)
        return True

    def remove(self, name):
        self.texts.pop(name, None)
        self._refused.pop(name, None)

    def refused(self):
        return json.dumps(self._refused)

    def protect(self):
        self.is_protected = True
