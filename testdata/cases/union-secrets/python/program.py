from typing import Any

import engine
import pulumi_shed as shed
from engine import Secret

both = {"key_text": "k", "hint": "h"}
token = {"keyText": Secret("k"), "hint": "h"}
opened = {"keyText": "k", "hint": Secret("h")}
doubtful = {"keyText": Secret("k"), "hint": Secret("h")}


def sent(name: str, **args: Any) -> Any:
    return engine.sent(shed.Box(name, **args))


assert sent("token", auth=shed.TokenArgs(auth_kind="token", **both)) == {"auth": {**token, "authKind": "token"}}
assert sent("open", auth=shed.OpenArgs(auth_kind="open", **both)) == {"auth": {**opened, "authKind": "open"}}
assert sent("other", auth=shed.OpenArgs(auth_kind="other", note="n", **both)) == {"auth": {**doubtful, "authKind": "other", "note": "n"}}
assert sent("untagged", auth=shed.OpenArgs(**both)) == {"auth": doubtful}
assert sent("wire-names", auth={"authKind": "open", "keyText": "k", "hint": "h"}) == {"auth": {**opened, "authKind": "open"}}
assert sent("dict", auth={"authKind": "other", "keyText": "k", "hint": "h", "note": "n"}) == {"auth": {**doubtful, "authKind": "other", "note": "n"}}
assert sent("list", many=[shed.TokenArgs(**both)]) == {"many": [token]}
assert sent("map", many={"a": shed.OpenArgs(**both)}) == {"many": {"a": opened}}
