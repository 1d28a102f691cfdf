"""What a chat shows, as pure functions of the state, the viewer and the language."""
