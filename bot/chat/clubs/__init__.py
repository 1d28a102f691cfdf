"""A club in its group: invites, seasons, quizzes, watching and tournaments."""
