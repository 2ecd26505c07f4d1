"""Who may call the service."""

import hmac
import ipaddress
import os
from dataclasses import dataclass, field
from typing import Literal

from aiohttp import web

from stylizer.errors import StylizerError

Level = Literal["anyone", "user", "admin"]

_SHORTEST = 16


@dataclass(frozen=True)
class Tokens:
    user: str | None = field(default=None, repr=False)
    admin: str | None = field(default=None, repr=False)

    @classmethod
    def from_environment(cls) -> "Tokens":
        names = "STYLIZER_TOKEN", "STYLIZER_ADMIN_TOKEN"
        user, admin = (os.environ.get(name, "").strip() or None for name in names)
        if user and user == admin:
            raise StylizerError(f"{' and '.join(names)} must differ, as every bot holds the first.")
        return cls(user, admin)

    def check_binding(self, host: str) -> None:
        if is_loopback(host):
            return
        if not self.user:
            raise StylizerError(
                f"Set STYLIZER_TOKEN to listen on {host!r}, which others can reach."
            )
        if any(token and len(token) < _SHORTEST for token in (self.user, self.admin)):
            raise StylizerError(f"Beyond loopback, a token needs {_SHORTEST} characters or more.")

    def check(self, request: web.Request, level: Level) -> None:
        """A web page can reach loopback through its visitor's browser, which its headers betray."""
        headers, origin = request.headers, request.headers.get("Origin")
        site = headers.get("Sec-Fetch-Site")
        own = (
            site in ("same-origin", "none")
            if site
            else not origin or origin.partition("://")[2] == request.host
        )
        # With no token to stop it, a page could point its own host name at this machine.
        rebound = not self.user and not is_loopback(_host_name(request.host))
        if rebound or (not own and level != "anyone"):
            raise web.HTTPForbidden(reason="Another site's page may not call the service")
        if level == "anyone" or (level == "user" and not self.user):
            return
        if level == "admin" and not self.admin:
            raise web.HTTPForbidden(reason="Start the service with STYLIZER_ADMIN_TOKEN to do this")
        given = headers.get("Authorization", "").removeprefix("Bearer ").encode(errors="replace")
        allowed = [self.admin, self.user] if level == "user" else [self.admin]
        if not any(token and hmac.compare_digest(given, token.encode()) for token in allowed):
            wanted = "admin token" if level == "admin" else "token"
            raise web.HTTPUnauthorized(
                reason=f"This needs the service's {wanted}", headers={"WWW-Authenticate": "Bearer"}
            )


def is_loopback(host: str) -> bool:
    if host in ("127.0.0.1", "localhost"):
        return True
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _host_name(header: str) -> str:
    return header[1:].partition("]")[0] if header.startswith("[") else header.partition(":")[0]
