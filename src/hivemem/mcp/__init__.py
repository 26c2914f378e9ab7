"""The MCP server behind `hivemem mcp` and the /mcp route. It needs the `mcp` extra."""
