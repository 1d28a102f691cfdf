"""Who has which board open in the app, and so needs no copy of it in the chat."""

from collections import Counter


class Presence:
    def __init__(self) -> None:
        self._boards: dict[int, Counter[int]] = {}
        self._in_chat: set[int] = set()
        self._in_app: set[int] = set()

    def is_at(self, person: int, board: int) -> bool:
        return board in self._boards.get(person, ()) and person not in self._in_chat

    def is_in_app(self, person: int) -> bool:
        """They have it open, and have done nothing in the chat since they last used it."""
        return person in self._in_app

    def enter(self, person: int, board: int) -> None:
        self._boards.setdefault(person, Counter())[board] += 1

    def leave(self, person: int, board: int) -> None:
        self._boards[person] -= Counter([board])
        if not self._boards[person]:
            del self._boards[person]
            self._in_chat.discard(person)

    def turn_to_chat(self, person: int) -> list[int]:
        """An app left open elsewhere must not freeze the keypad. Returns the boards that they turn from."""
        self._in_app.discard(person)
        boards = [board for board in self._boards.get(person, ()) if self.is_at(person, board)]
        if boards:
            self._in_chat.add(person)
        return boards

    def turn_to_app(self, person: int) -> None:
        self._in_chat.discard(person)
        self._in_app.add(person)

    def close_app(self, person: int) -> None:
        self._in_app.discard(person)
