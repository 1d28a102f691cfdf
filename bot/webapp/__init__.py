"""The touch board: a Mini App on the same tables as the chat. docs/touch-board.md has its protocol."""
