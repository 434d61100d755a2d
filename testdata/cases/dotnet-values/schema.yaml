name: shed
version: 1.0.0
language: {csharp: {liftSingleValueMethodReturns: true}}
config:
  variables:
    size: {oneOf: [{type: integer}, {type: string}]}
    rate: {$ref: "#/types/shed:index:Rate", default: 0.5}
    rules: {type: object, additionalProperties: {$ref: "#/types/shed:rules:Rule"}}
    broken: {type: array, items: {type: integer}}
resources:
  shed:index:Box:
    inputProperties:
      keys: {type: array, items: {type: string}, secret: true}
      codes: {type: object, additionalProperties: {type: integer}, secret: true}
      either: {oneOf: [{type: string}, {type: integer}], secret: true}
      anyOfThree: {oneOf: [{type: string}, {type: integer}, {type: boolean}], secret: true}
      document: {$ref: pulumi.json#/Json, secret: true}
      anything: {$ref: pulumi.json#/Any, secret: true}
  shed:index:Rack:
    isComponent: true
    inputProperties:
      pin: {type: integer, plain: true, secret: true}
      lock: {$ref: "#/types/shed:index:Lock"}
      lit: {$ref: "#/types/shed:index:Lit", default: true}
      rate: {$ref: "#/types/shed:index:Rate", default: 3, defaultInfo: {environment: [SHED_RATE]}}
      grade: {oneOf: [{$ref: "#/types/shed:index:Grade"}, {type: integer}], default: low, defaultInfo: {environment: [SHED_GRADE]}}
      width: {oneOf: [{type: string}, {type: number}], plain: true, default: 2}
      slots: {type: integer, plain: true, defaultInfo: {environment: [SHED_SLOTS]}}
    requiredInputs: [slots]
    properties: {pin: {type: integer, secret: true}}
    methods: {top: "shed:index:Rack/top", weigh: "shed:index:Rack/weigh"}
functions:
  shed:index:Rack/top:
    inputs: {properties: {__self__: {$ref: "#/resources/shed:index:Rack"}}, required: [__self__]}
    outputs: {properties: {lock: {$ref: "#/types/shed:index:Lock"}}}
  shed:index:Rack/weigh:
    inputs: {properties: {__self__: {$ref: "#/resources/shed:index:Rack"}}, required: [__self__]}
    outputs: {type: number}
  shed:index:open:
    inputs: {properties: {lock: {$ref: "#/types/shed:index:Lock"}, tags: {type: object}}, required: [lock]}
    multiArgumentInputs: [lock, tags]
    outputs: {properties: {open: {type: boolean}}}
types:
  shed:index:Lock: {type: object, properties: {codes: {type: array, items: {type: string, plain: true}, plain: true, secret: true}}}
  shed:index:Lit: {type: boolean, enum: [{name: "On", value: true}, {name: "Off", value: false}]}
  shed:index:Rate: {type: number, enum: [{name: Half, value: 0.5}, {name: Full, value: 1}]}
  shed:index:Grade: {type: string, enum: [{value: low}, {value: high}]}
  shed:rules:Rule: {type: object, properties: {max-age: {type: integer}, grade: {$ref: "#/types/shed:index:Grade"}}}
