name: shed
version: 1.0.0
config:
  variables:
    login: {$ref: "#/types/shed:index:Login"}
    names: {type: array, items: {type: string}}
    ports: {type: object, additionalProperties: {type: integer}}
    rate: {type: number}
    tier: {$ref: "#/types/shed:index:Tier"}
    none: {$ref: "#/types/shed:index:Tier"}
    graded: {oneOf: [{$ref: "#/types/shed:index:Tier"}, {type: integer}], default: 3}
    limit: {oneOf: [{type: integer}, {type: boolean}], defaultInfo: {environment: [SHED_LIMIT]}}
    commit: {oneOf: [{type: number}, {type: string}]}
    pin: {type: integer, secret: true}
    fraction: {type: array, items: {type: integer}}
resources:
  shed:index:Box:
    inputProperties:
      zones: {type: array, items: {type: string}, defaultInfo: {environment: [SHED_ZONES]}}
      fixed: {type: array, items: {type: string}, plain: true, defaultInfo: {environment: [SHED_ZONES]}}
types:
  shed:index:Login:
    type: object
    properties:
      account: {type: string}
      flag: {type: string}
      port: {type: integer}
      rate: {type: number}
      strict: {type: boolean}
      tier: {$ref: "#/types/shed:index:Tier"}
      floor: {$ref: "#/types/shed:index:Floor"}
      share: {$ref: "#/types/shed:index:Share"}
      sizes: {type: array, items: {oneOf: [{type: string}, {type: integer}]}}
      next: {$ref: "#/types/shed:index:Login"}
  shed:index:Tier: {type: string, enum: [{name: One, value: "1"}, {name: None, value: "null"}]}
  shed:index:Floor: {type: integer, enum: [{name: Attic, value: 2}]}
  shed:index:Share: {type: number, enum: [{name: Half, value: 0.5}]}
