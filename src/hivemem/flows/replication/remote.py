"""Where a server is, and how to be let in. Nothing here shows the token."""

import os
import re
import ssl
from contextlib import closing
from urllib.parse import urlsplit

from hivemem.errors import ReplicationError, ValidationError
from hivemem.flows.files import path_of
from hivemem.flows.replication import wire
from hivemem.flows.replication.messages import Hello
from hivemem.flows.replication.transport import Transport

CONNECT_SECONDS = 10.0
ANSWER_SECONDS = 120.0
"""Longer than a write waits for its turn at the server."""
REASON_BYTES = 300


class Remote:
    def __init__(self, url: str, token: str | None, ca_file: str | os.PathLike[str] | None) -> None:
        try:
            parts = urlsplit(url.strip())
            sound = parts.hostname and parts.hostname.encode("idna") and parts.port != 0
        except ValueError:
            sound = False
        if not sound or not re.fullmatch(r"[^\x00-\x20\x7f]+", url.strip()):
            raise ValidationError("a server's URL must have the form https://HOST[:PORT][/PATH]")
        if "@" in url or parts.query or parts.fragment:
            raise ValidationError(
                "a server's URL must hold no user, password or query: give the token apart from it"
            )
        secure = parts.scheme in ("https", "wss")
        if ca_file is not None and not secure:
            raise ValidationError("a CA file is only for an https:// or wss:// URL")
        place = f"{'s' * secure}://{parts.netloc.lower()}{parts.path.rstrip('/')}"
        self.address = f"http{place}"
        """The same by either transport, so that a change of transport keeps the watermarks."""
        self.http_url = f"http{place}/replication"
        self.socket_url = f"ws{place}/replication"
        self.tls = _trusting(ca_file) if secure else None
        self._token = None if token is None else _checked(token)
        self.headers = {"Authorization": f"Bearer {self._token}"} if self._token else {}

    def failure(self, what: str, cause: object) -> ReplicationError:
        """Whatever answered may have quoted the request."""
        text = str(cause).replace(self._token, "[token]") if self._token else str(cause)
        return ReplicationError(f"{what} {self.address}: {' '.join(text.split())[:REASON_BYTES]}")

    def refusal(self, status: int, body: bytes) -> ReplicationError:
        reason = body.decode(errors="replace")
        if 300 <= status < 400:
            reason = "it redirects, and redirects are not followed: give the final URL"
        elif status == 404 or (status == 403 and not body):  # The latter from a WebSocket.
            reason = "no hivemem server is at that path"
        return self.failure(f"refused with HTTP {status} by", reason)


def connect(url: str, token: str | None, ca_file: str | os.PathLike[str] | None) -> Transport:
    """Nothing is sent before the first request."""
    remote = Remote(url, token, ca_file)
    try:
        from hivemem.flows.replication.remote_http import HttpTransport
        from hivemem.flows.replication.remote_socket import SocketTransport
    except ModuleNotFoundError as error:
        raise ReplicationError(
            "a server's URL needs the server extra: pip install 'hivemem[server]'"
        ) from error
    return SocketTransport(remote) if url.lower().startswith("ws") else HttpTransport(remote)


def knock(url: str, token: str | None, ca_file: str | os.PathLike[str] | None) -> None:
    """Raise `ReplicationError` unless a server is there and lets the token in."""
    with closing(connect(url, token, ca_file)) as transport:
        wire.decode(transport.request(wire.encode(Hello([]))))


def _checked(token: object) -> str:
    if not isinstance(token, str) or not re.fullmatch(r"[!-~]{1,1024}", token.strip()):
        raise ValidationError("token must be the one word that `hivemem token create` printed")
    return token.strip()


def _trusting(ca_file: str | os.PathLike[str] | None) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=None if ca_file is None else path_of(ca_file))
    except OSError as error:
        raise ValidationError(f"cannot read PEM certificates from {ca_file}: {error}") from None
