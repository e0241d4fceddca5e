class MemoryStore:
    """A store in memory, with room for so many characters."""

    def __init__(self, room=10**9, **texts):
        self.texts, self._room = texts, room
        self.is_protected = False
        self.read, self.names = texts.get, texts.keys

    def write(self, name, text):
        if sum(map(len, {**self.texts, name: text}.values())) > self._room:
            return None
        self.texts[name] = text
        return True

    def remove(self, name):
        self.texts.pop(name, None)

    def protect(self):
        self.is_protected = True
