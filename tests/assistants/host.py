"""A host's process, the parent of its MCP server and its hooks. Its arguments start the server.

It answers each line of JSON with one: `tool` and `arguments` call a tool, and `command` and `input`
run a hook.
"""

import json
import os
import subprocess
import sys

import anyio
from mcp import Client, StdioServerParameters


async def answer(client, request):
    if "tool" in request:
        result = await client.call_tool(request["tool"], request["arguments"])
        return {"failed": result.is_error, "text": result.content[0].text}
    done = subprocess.run(
        request["command"], shell=True, input=request["input"], capture_output=True, text=True
    )
    return {"failed": done.returncode != 0, "text": done.stdout + done.stderr}


async def main(command, *args):
    server = StdioServerParameters(command=command, args=list(args), env=dict(os.environ))
    async with Client(server, read_timeout_seconds=120) as client:
        while line := await anyio.to_thread.run_sync(sys.stdin.readline):
            print(json.dumps(await answer(client, json.loads(line))), flush=True)


if __name__ == "__main__":
    anyio.run(main, *sys.argv[1:])
