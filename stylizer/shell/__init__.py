"""`stylizer shell`: the real `rasa shell`, with everything that it needs started and stopped."""

from stylizer.shell.session import run

__all__ = ["run"]
