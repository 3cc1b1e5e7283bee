"""Plays a whole game on a server, with random moves: `python client.py http://127.0.0.1:8000`."""

import json
import random
import secrets
import sys
import time
from typing import Any
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def choose(state: Any) -> dict[str, Any]:
    if state["paused"]:
        return {"type": "continue", "after": state["revision"]}
    seat = state["to_move"]
    move = random.choice(state["options"][seat]["moves"])
    return {"type": "play", "after": state["revision"], "seat": seat, "moves": [move["text"]]}


def play(url: str) -> None:
    headers = {"Authorization": f"Bearer {secrets.token_urlsafe()}"}
    body = json.dumps({"setup": {"players": 2}}).encode()
    request = Request(f"{url}/api/tables", body, {**headers, "Content-Type": "application/json"})
    with urlopen(request) as answer:
        table = json.load(answer)["id"]
    print(f"Watch at {url}/t/{table}")

    address = f"{url.replace('http', 'ws', 1)}/api/tables/{table}/socket"
    with connect(address, additional_headers=headers) as socket:
        for text in socket:
            update = json.loads(text)
            if update["type"] == "state":
                state = update
                for item in state["log"]:
                    print(*(entry["text"] for entry in item["entries"] if entry["text"]))
                if state["view"]["result"]:
                    print(f"Result: {state['view']['result']}")
                    return
                socket.send(json.dumps(choose(state)))
            elif update["type"] == "refused":
                if update["code"] != "limit":
                    sys.exit(update["message"])
                time.sleep(1)
                socket.send(json.dumps(choose(state)))


if __name__ == "__main__":
    play(sys.argv[1].rstrip("/"))
