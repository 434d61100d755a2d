name: shed
version: 1.0.0
config:
  variables:
    size: {$ref: "#/types/shed:index:Size", default: small, defaultInfo: {environment: [SHED_SIZE]}}
    sizeOrCount: {oneOf: [{$ref: "#/types/shed:index:Size"}, {type: integer}], default: 3}
resources:
  shed:index:Bin:
    inputProperties:
      size: {$ref: "#/types/shed:index:Size", default: small, defaultInfo: {environment: [SHED_SIZE]}}
      floor: {$ref: "#/types/shed:index:Floor", default: 7}
    requiredInputs: [floor]
    properties:
      size: {$ref: "#/types/shed:index:Size"}
      sizes: &sizes {type: array, items: {$ref: "#/types/shed:index:Size"}}
      floors: {type: object, additionalProperties: {$ref: "#/types/shed:index:Floor"}}
      lid: {$ref: "#/types/shed:index:Lid"}
      sizeOrLid: {oneOf: [{$ref: "#/types/shed:index:Size"}, {$ref: "#/types/shed:index:Lid"}]}
      floorOrName: {type: array, items: {oneOf: [{$ref: "#/types/shed:index:Floor"}, {type: string}]}}
    required: [sizes, floors, lid]
functions:
  shed:index:getSizes:
    outputs: {properties: {sizes: *sizes}}
types:
  shed:index:Size: {type: string, enum: [{value: small}, {value: large}]}
  shed:index:Floor: {type: integer, enum: [{name: Ground, value: 0}, {name: Attic, value: 2}]}
  shed:index:Lid: {type: object, properties: {rows: {type: array, items: *sizes}}}
