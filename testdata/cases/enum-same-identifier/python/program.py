import engine
import pulumi_shed as shed

assert {mode.name: engine.sent(shed.Box(mode.name, mode=mode))["mode"] for mode in shed.Mode} == {
    "READ_ONLY": "read-only",
    "READ_UNDERSCORE_ONLY": "read_only",
    "READ_DOT_ONLY": "read.only",
    "FAST": "fast",
    "FAST_2": "Fast",
}
