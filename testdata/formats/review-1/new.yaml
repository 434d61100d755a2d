name: shed
version: 2.0.0
language:
  go: {importBasePath: example.com/shed/sdk/go/shed, generateResourceContainerTypes: true}
  python: {inputTypes: classes, readme: Tools.}
resources:
  shed:index:Saw:
    inputProperties: {brand: {type: string}, size: {type: integer, default: 2}, rack: {$ref: "#/types/shed:index:Rack"}}
    properties: {brand: {type: string}, serial: {type: string}}
  shed:index:Rake: {description: A rake.}
  shed:yard:Gate: {inputProperties: {size: {type: integer}}}
  shed:yard:GateLegacy: {inputProperties: {size: {type: integer}}}
  shed:lane:Gate: {inputProperties: {latch: {type: string}}}
functions:
  shed:index:getRake: {outputs: {properties: {size: {type: integer}}}}
types:
  shed:index:Rack:
    type: object
    properties: {label: {type: string}, height: {type: integer}}
    required: [label, height]
    language: {nodejs: {requiredInputs: [label]}}
