name: shed
version: 1.0.0
language:
  go: {importBasePath: example.com/shed/sdk/go/shed}
  python: {inputTypes: classes-and-dicts}
config:
  variables: {port: {type: integer}}
provider:
  inputProperties: {port: {type: integer}}
resources:
  shed:index:Saw:
    inputProperties: {brand: {type: string}, size: {type: integer, default: 1}, rack: {$ref: "#/types/shed:index:Rack"}}
    requiredInputs: [brand]
    properties: {brand: {type: string}, serial: {type: string, secret: true}}
    required: [brand]
  shed:Yard:Gate: {inputProperties: {size: {type: integer}}}
functions:
  shed:index:getRake: {outputs: {properties: {size: {type: integer}}}}
types:
  shed:index:Rack:
    type: object
    properties: {label: {type: string}}
    required: [label]
