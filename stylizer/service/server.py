"""Runs the application until it is told to stop, then finishes what it has in hand."""

import logging
import socket
from collections.abc import Callable

from aiohttp import web

from stylizer.api import Stylizer
from stylizer.errors import StylizerError
from stylizer.service import monitoring
from stylizer.service.access import Tokens
from stylizer.service.app import create_app

_BACKLOG = 1024


def run(
    stylizer: Stylizer,
    tokens: Tokens,
    host: str,
    port: int,
    announce: Callable[[str], None],
    *,
    logs_requests: bool = True,
) -> None:
    """It listens once the models are loaded."""
    tokens.check_binding(host)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.socket(family) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((host, port))
        except OSError as error:
            raise StylizerError(
                f"Cannot listen on port {port} of {host}: {error.strerror}."
            ) from error
        stylizer.warm_up()
        app = create_app(stylizer, tokens)
        listener.listen(_BACKLOG)

        handler = logging.StreamHandler()
        handler.setFormatter(monitoring.JsonLines())
        logging.getLogger("stylizer").handlers, logging.root.handlers = [], [handler]
        monitoring.log.disabled = not logs_requests
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        patience = stylizer.settings.deadline + stylizer.settings.dialogue.timeout
        web.run_app(
            app,
            sock=listener,
            backlog=_BACKLOG,
            shutdown_timeout=patience,
            print=lambda _: announce(url),
            access_log=None,
        )
