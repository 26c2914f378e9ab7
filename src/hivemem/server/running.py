"""Runs an app on uvicorn."""

import socket
import ssl
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from hivemem.errors import ValidationError
from hivemem.flows.replication.endpoint import ANSWER_SECONDS
from hivemem.flows.replication.wire import MESSAGE_BYTES


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    # asyncio does this only for its own sockets. Without it, delayed ACKs add 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def check_tls(cert: Path, key: Path | None) -> None:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")
    except OSError as error:
        raise ValidationError(
            f"TLS needs a PEM certificate and its private key, with no passphrase: {error}"
        ) from None


def server_for(app: ASGIApp, cert: Path | None = None, key: Path | None = None) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        ssl_certfile=cert,
        ssl_keyfile=key,
        ws_max_size=MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_timeout=ANSWER_SECONDS,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
