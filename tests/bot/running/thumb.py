"""Playing by the marks on the keyboard alone."""


def board_in(chat):
    return next((m for m in reversed(chat.messages) if m.keyboard and len(m.keyboard[0]) == 6), None)


def next_tap(keyboard, random):
    """The data of a button that gets on with the game, or None while the other side decides."""
    buttons = [button for row in keyboard for button in row]
    for style in ("success", "primary"):
        if lit := [button for button in buttons if button.get("style") == style]:
            return random.choice(lit).get("callback_data")
    return None
