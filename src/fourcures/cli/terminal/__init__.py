"""The game as text: the board, the log, and a sitting at the keyboard."""
