# yaml-language-server: $schema=docs/sdkforge.schema.json
version: 1
schema: schema/schema.json
