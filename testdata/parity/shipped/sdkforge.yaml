version: 1
schema: ../shed.json
overlays: overlays
patches:
  nodejs: nodejs.yaml
