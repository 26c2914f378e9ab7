"""A server's URL, token and TLS settings. No error made here shows the token."""

import os
import re
import ssl
from urllib.parse import urlsplit

from hivemem.errors import ReplicationError, ValidationError
from hivemem.flows.files import path_of
from hivemem.flows.replication.transport import PeerBusyError

CONNECT_SECONDS = 10.0  # Allows for a few lost packets, yet reports a wrong address soon.
ANSWER_SECONDS = 120.0  # Longer than a write at the server waits for the lock by default.
REASON_LENGTH = 300  # Enough for any refusal of ours, and cuts short a proxy's error page.


class Endpoint:
    def __init__(self, url: str, token: str | None, ca_file: str | os.PathLike[str] | None) -> None:
        try:
            parts = urlsplit(url.strip())
            valid = parts.hostname and parts.hostname.encode("idna") and parts.port != 0
        except ValueError:
            valid = False
        if not valid or not re.fullmatch(r"[^\x00-\x20\x7f]+", url.strip()):
            raise ValidationError("a server's URL must have the form https://HOST[:PORT][/PATH]")
        if "@" in url or parts.query or parts.fragment:
            raise ValidationError(
                "a server's URL must hold no user, password or query: give the token apart from it"
            )
        secure = parts.scheme in ("https", "wss")
        if ca_file is not None and not secure:
            raise ValidationError("a CA file is only for an https:// or wss:// URL")
        suffix = f"{'s' * secure}://{parts.netloc.lower()}{parts.path.rstrip('/')}"
        self.address = f"http{suffix}"
        """The same by either transport, so that a change of transport keeps the watermarks."""
        self.http_url = f"http{suffix}/replication"
        self.socket_url = f"ws{suffix}/replication"
        self.tls = _tls_context(ca_file) if secure else None
        self._token = None if token is None else _checked_token(token)
        self.headers = {"Authorization": f"Bearer {self._token}"} if self._token else {}

    def failure(self, what: str, cause: object) -> ReplicationError:
        """An error with the token masked, since a proxy may quote the request in its answer."""
        text = str(cause).replace(self._token, "[token]") if self._token else str(cause)
        return ReplicationError(f"{what} {self.address}: {' '.join(text.split())[:REASON_LENGTH]}")

    def refusal(self, status: int, body: bytes, retry_after: str | None) -> ReplicationError:
        reason = body.decode(errors="replace")
        if 300 <= status < 400:
            reason = "it redirects, and redirects are not followed: give the final URL"
        elif status == 404 or (status == 403 and not body):  # ASGI refuses a WebSocket with 403.
            reason = "no hivemem server is at that path"
        error = self.failure(f"refused with HTTP {status} by", reason)
        # A 503 with no Retry-After is a failed database or proxy, which waiting may never mend.
        if status == 429 or (status == 503 and retry_after):
            error = PeerBusyError(*error.args)
            if retry_after and retry_after.isdecimal():  # Otherwise it is a date, from a proxy.
                error.seconds = max(float(retry_after), error.seconds)
        return error


def _checked_token(token: object) -> str:
    if not isinstance(token, str) or not re.fullmatch(r"[!-~]{1,1024}", token.strip()):
        raise ValidationError("token must be the one word that `hivemem token create` printed")
    return token.strip()


def _tls_context(ca_file: str | os.PathLike[str] | None) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=None if ca_file is None else path_of(ca_file))
    except OSError as error:
        raise ValidationError(f"cannot read PEM certificates from {ca_file}: {error}") from None
