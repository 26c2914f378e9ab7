"""The network server, as an ASGI app. It needs the `server` extra."""

from hivemem._extras import needs_extra

with needs_extra("server"):
    from hivemem.server.app import create_app

__all__ = ["create_app"]
