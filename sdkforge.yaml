# yaml-language-server: $schema=docs/sdkforge.schema.json
version: 1
schema: schema/schema.json
# No tag publishes these SDKs: programs use them from their folders.
local: true
