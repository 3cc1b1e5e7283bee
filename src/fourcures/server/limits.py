"""What one client may ask of the server. docs/hosting.md lists these."""

NAME_LENGTH = 24
CHAT_LENGTH = 500
CHAT_LINES_KEPT = 200
PLAN_PATHS = 12
PLAN_PATH_LENGTH = 16
MOVES_PER_COMMAND = 16

MESSAGE_BYTES = 8 * 1024
FILE_BYTES = 1024 * 1024
