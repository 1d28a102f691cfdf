"""The chat front end: pictures, captions and keyboards in Telegram."""
