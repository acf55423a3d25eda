"""Imports a workbook, closes its filings by number with one approval, and prints what it saw as JSON.

The workbook comes on standard input. The person's part (the upload and the approval) is played over plain HTTP.
"""

import asyncio
import json
import os
import sys

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

URL, MODE = sys.argv[1:]


def http(token):
    return httpx2.AsyncClient(headers={"authorization": f"Bearer {token}"}, timeout=120, trust_env=False)


async def journey(mcp, person):
    async def use(name, **arguments):
        result = await mcp.call_tool(name, arguments)
        if not result.is_error:
            return result.structured_content
        error = json.loads(result.content[0].text)["error"]
        if error["code"] != "core.unavailable":
            raise RuntimeError(error)
        await asyncio.sleep(error.get("retryAfterSeconds", 1))
        return await use(name, **arguments)

    async def succeeded(started):
        while (operation := await use("operation_get", operationId=started["operationId"]))["status"] == "working":
            await asyncio.sleep(operation["pollInterval"] / 1000)
        return operation["result"]["succeeded"]

    link = await use("file_request_upload")
    (await person.post(link["url"], content=sys.stdin.buffer.read())).raise_for_status()
    created = await succeeded(await use("filing_bulk_create", fileId=link["fileId"]))

    numbers, after = [], {}
    while True:
        page = await use("filing_search", limit=100, **after)
        numbers += [item["number"] for item in page["items"]]
        if not page["nextCursor"]:
            break
        after = {"cursor": page["nextCursor"]}

    asked = await use("filing_bulk_close", numbers=numbers)
    (await person.post(f"{URL}/api/v1/confirmations/{asked['confirmationId']}/approval")).raise_for_status()
    closed = await succeeded((await use("confirmation_get", confirmationId=asked["confirmationId"]))["output"])
    return {"revision": mcp.protocol_version, "created": created, "asked": asked["status"], "closed": closed}


async def main():
    async with http(os.environ["MCP_TOKEN"]) as agent, http(os.environ["SESSION_TOKEN"]) as person:
        async with Client(streamable_http_client(f"{URL}/mcp", http_client=agent), mode=MODE) as mcp:
            print(json.dumps(await journey(mcp, person)))


asyncio.run(main())
