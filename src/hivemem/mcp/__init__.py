"""The MCP server. It needs the `mcp` extra."""

from hivemem.mcp.server import HandleFor, build
from hivemem.mcp.transports import serve_http, serve_stdio

__all__ = ["HandleFor", "build", "serve_http", "serve_stdio"]
