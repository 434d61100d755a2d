name: p
version: 1.0.0
config:
  variables:
    account: {type: string, secret: true}
    tenant: {type: string} # finds
    zone: {type: string}
provider:
  inputProperties:
    account: {type: string} # finds
    tenant: {type: string, secret: true}
    zone: {type: string}
resources:
  p:store:Box:
    properties:
      content: {type: string, secret: true}
      code: {type: string, secret: true}
      size: {type: string, secret: true}
      locks: {type: array, items: {type: string}, secret: true}
functions:
  p:store:getBox:
    inputs:
      properties:
        content: {type: string}
    outputs:
      properties:
        content: {type: string} # finds
        code: {type: string, secret: true}
        size: {type: integer}
        locks: {type: array, items: {$ref: "#/types/p:store:Lock"}}
  p:yard:getBox:
    outputs:
      properties:
        content: {type: string}
types:
  p:store:Lock: {type: object, properties: {code: {type: string, secret: true}}}
