"""What Telegram holds, whoever asks for it."""
