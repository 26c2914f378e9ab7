"""Opens the transport for a server's URL: HTTP or WebSocket."""

import os
from contextlib import closing

from hivemem._extras import lacks_extra
from hivemem.errors import ReplicationError
from hivemem.flows.replication import wire
from hivemem.flows.replication.endpoint import Endpoint
from hivemem.flows.replication.messages import Hello
from hivemem.flows.replication.transport import Transport, request_with_retries


def connect(url: str, token: str | None, ca_file: str | os.PathLike[str] | None) -> Transport:
    """Nothing is sent before the first request."""
    server = Endpoint(url, token, ca_file)
    try:
        from hivemem.flows.replication.remote_http import HttpTransport
        from hivemem.flows.replication.remote_socket import SocketTransport
    except ModuleNotFoundError as error:
        raise ReplicationError(lacks_extra("a server's URL", "server")) from error
    return SocketTransport(server) if url.lower().startswith("ws") else HttpTransport(server)


def check_access(url: str, token: str | None, ca_file: str | os.PathLike[str] | None) -> None:
    """Raise `ReplicationError` unless a server answers at the URL and accepts the token."""
    with closing(connect(url, token, ca_file)) as transport:
        wire.decode(request_with_retries(transport, wire.encode(Hello([]))))
