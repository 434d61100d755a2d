name: shed
version: 1.0.0
language:
  go: {importBasePath: example.com/cases/oldruntime/shed}
types:
  shed:index:Hook:
    type: object
    properties:
      kind: {type: string, const: hook}
      maxLoad: {type: number}
      pinCode: {type: string, secret: true}
    required: [kind]
  shed:index:Shelf:
    type: object
    properties:
      kind: {type: string, const: shelf}
      boardCount: {type: integer}
    required: [kind]
  shed:index:Corner:
    type: object
    properties:
      topFitting: &fitting
        oneOf: [{$ref: "#/types/shed:index:Hook"}, {$ref: "#/types/shed:index:Shelf"}]
resources:
  shed:index:Wall:
    inputProperties: &wall
      fitting: *fitting
      corners: {type: array, items: {$ref: "#/types/shed:index:Corner"}}
      exists: {type: string}
    properties: *wall
    stateInputs: {properties: *wall}
functions:
  shed:index:getWall:
    inputs:
      properties:
        name: {type: string}
        hooks: {type: array, items: {$ref: "#/types/shed:index:Hook"}}
    outputs:
      properties:
        name: {type: string}
      required: [name]
  shed:index:weigh:
    outputs: {type: number}
