"""A poll with its votes."""

import secrets
from dataclasses import dataclass, field

from bot.sandbox.telegram.text import EntityText
from bot.sandbox.telegram.wire import Json, now


@dataclass(eq=False)
class Poll:
    """A quiz if it has correct options. A voter holds one option."""

    question: str
    options: list[str]
    anonymous: bool
    correct: list[int]
    explanation: EntityText
    revoting: bool
    close_date: int | None
    votes: dict[int, int] = field(default_factory=dict)
    id: str = field(default_factory=lambda: str(secrets.randbits(62)))

    @property
    def closed(self) -> bool:
        return self.close_date is not None and self.close_date <= now()

    @property
    def counts(self) -> list[int]:
        return [list(self.votes.values()).count(option) for option in range(len(self.options))]

    def vote(self, voter: Json, option: int) -> Json:
        """Returns the PollAnswer. A vote that no client would offer is a ValueError."""
        if self.closed:
            raise ValueError("The poll is closed.")
        if voter["id"] in self.votes and not self.revoting:
            raise ValueError(f"{voter['first_name']} has already voted.")
        if option not in range(len(self.options)):
            raise ValueError(f"The poll's options are 0 to {len(self.options) - 1}.")
        self.votes[voter["id"]] = option
        return {
            "poll_id": self.id,
            "user": voter,
            "option_ids": [option],
            "option_persistent_ids": [str(option)],
        }

    def json(self) -> Json:
        optional = {
            "correct_option_ids": self.correct,
            "explanation": self.explanation.plain,
            "explanation_entities": list(self.explanation.entities),
            "close_date": self.close_date,
        }
        return {
            "id": self.id,
            "question": self.question,
            "options": [
                {"persistent_id": str(index), "text": text, "voter_count": count}
                for index, (text, count) in enumerate(zip(self.options, self.counts, strict=True))
            ],
            "total_voter_count": len(self.votes),
            "is_closed": self.closed,
            "is_anonymous": self.anonymous,
            "type": "quiz" if self.correct else "regular",
            "allows_multiple_answers": False,
            "allows_revoting": self.revoting,
            "members_only": False,
        } | {name: value for name, value in optional.items() if value}
