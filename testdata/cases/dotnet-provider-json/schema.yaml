name: shed
version: 1.0.0
provider:
  inputProperties:
    proxy: {$ref: "#/types/shed:index:Proxy", deprecationMessage: Use proxies.}
    proxies: {type: array, items: {$ref: "#/types/shed:index:Proxy"}}
    byName: {type: object, additionalProperties: {$ref: "#/types/shed:index:Proxy"}}
    fixed: {$ref: "#/types/shed:index:Proxy", plain: true}
    either: {oneOf: [{type: integer}, {$ref: "#/types/shed:index:Proxy"}]}
    anything: {$ref: pulumi.json#/Any}
    pin: {type: integer, plain: true, secret: true}
    port: {type: integer}
resources:
  shed:index:Door: {properties: {keeper: {type: string}}, required: [keeper]}
types:
  shed:index:Proxy:
    type: object
    properties:
      user: {type: string}
      word: {type: string, secret: true}
      notes: {type: array, items: {type: string}}
      door: {$ref: "#/resources/shed:index:Door"}
    required: [user]
