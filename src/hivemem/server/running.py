"""Runs an app on uvicorn."""

import socket
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from hivemem.errors import ValidationError
from hivemem.flows.replication.remote import ANSWER_SECONDS
from hivemem.flows.replication.wire import MESSAGE_BYTES


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    # asyncio does this only for sockets of its own making. Without it, answers wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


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
    try:
        config.load()
    except OSError as error:
        raise ValidationError(
            f"TLS needs a PEM certificate and the private key that belongs to it: {error}"
        ) from None
    return uvicorn.Server(config)
