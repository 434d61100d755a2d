name: shed
version: 1.0.0
provider:
  inputProperties:
    lock: {$ref: "#/types/shed:index:Lock"}
resources:
  shed:index:Box:
    inputProperties:
      lock: {$ref: "#/types/shed:index:Lock"}
      any: {oneOf: [{type: string}, {type: integer}, {$ref: "#/types/shed:index:Lock"}]}
      pin: {type: integer, plain: true, secret: true}
    properties: {issued: {$ref: "#/types/shed:index:Lock"}, key: {type: string, secret: true}, label: {type: string}}
functions:
  shed:index:getKey:
    inputs: {properties: {key: {type: string, secret: true}}}
    outputs: {properties: {key: {type: string, secret: true}}}
types:
  shed:index:Lock: {type: object, properties: {code: {type: string, secret: true}, pin: {type: integer, plain: true, secret: true}}}
