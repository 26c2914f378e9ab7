// What host.py does, with the TypeScript SDK's client.
const { spawnSync } = require("node:child_process");
const { createInterface } = require("node:readline");
const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = require("@modelcontextprotocol/sdk/client/stdio.js");

async function answer(client, request) {
  if (request.tool) {
    const result = await client.callTool({ name: request.tool, arguments: request.arguments });
    return { failed: Boolean(result.isError), text: result.content[0].text };
  }
  const done = spawnSync(request.command, { shell: true, input: request.input, encoding: "utf8" });
  return { failed: done.status !== 0, text: done.stdout + done.stderr };
}

async function main([command, ...args]) {
  const client = new Client({ name: "stand-in", version: "1" });
  await client.connect(new StdioClientTransport({ command, args, env: process.env }));
  await client.listTools(); // From now on the client checks each result against its schema.
  for await (const line of createInterface({ input: process.stdin })) {
    console.log(JSON.stringify(await answer(client, JSON.parse(line))));
  }
  await client.close();
}

main(process.argv.slice(2));
