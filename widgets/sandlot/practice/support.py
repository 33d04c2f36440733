"""How many pictures a child is shown: fewer as they succeed, and more again after a miss."""

_RUN_TO_FADE = 3


class Support:
    """A level for each fact that has been asked, and a general one for those that have not."""

    def __init__(self, most: int) -> None:
        self._most = self._general = most
        self._facts: dict[str, int] = {}
        self._run = 0

    def level(self, fact: str) -> int:
        return self._facts.get(fact, self._general)

    def succeeded(self, fact: str) -> None:
        self._facts[fact] = max(0, self.level(fact) - 1)
        self._run += 1
        if self._run % _RUN_TO_FADE == 0:
            self._general = max(0, self._general - 1)

    def missed(self, fact: str) -> None:
        self._facts[fact] = min(self._most, self.level(fact) + 1)
        self._general = min(self._most, self._general + 1)
        self._run = 0
