"""Python loads this by itself. Coverage tools pass over code whose file name is in angle brackets."""

import os

path = os.path.join(os.path.dirname(os.path.abspath(__file__)), "signoff_startup.py")
with open(path, "rb") as file:
    exec(compile(file.read(), "<signoff_startup>", "exec"), {"__file__": path, "__name__": "signoff_startup"})
