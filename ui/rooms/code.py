"""A room's code. There are some 850 billion, so a wrong one need lock nobody out."""

import re

# No two of these look alike on a projector.
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 8

is_code = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}").fullmatch
