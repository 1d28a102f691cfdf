"""The things that the bot deals in, with their rules. Nothing here does input or output."""
