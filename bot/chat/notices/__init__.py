"""What the chats are told of each event."""
