"""The chat page, where a person meets the bot."""
