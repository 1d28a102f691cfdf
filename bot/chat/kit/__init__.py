"""What every feature of the chat is built from."""
