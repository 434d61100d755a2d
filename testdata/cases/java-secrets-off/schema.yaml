name: shed
version: 1.0.0
provider:
  inputProperties:
    login: {$ref: "#/types/shed:index:Login"}
resources:
  shed:index:Door:
    inputProperties: &door
      code: {type: string, secret: true}
      login: {$ref: "#/types/shed:index:Login"}
    properties: *door
    stateInputs: {properties: *door}
functions:
  shed:index:getDoor:
    inputs: {properties: *door}
    outputs: {properties: *door}
types:
  shed:index:Login: {type: object, properties: {user: {type: string}, word: {type: string, secret: true}}}
