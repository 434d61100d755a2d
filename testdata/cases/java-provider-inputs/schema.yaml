name: shed
version: 1.0.0
provider:
  inputProperties:
    port: {type: integer}
    login: {$ref: "#/types/shed:index:Login"}
    logins: {type: array, items: {$ref: "#/types/shed:index:Login"}}
    byHost: {type: object, additionalProperties: {$ref: "#/types/shed:index:Login"}}
    extra: {$ref: pulumi.json#/Any}
resources:
  shed:index:Door:
    properties: {port: {type: integer}, user: {type: string}}
    required: [port, user]
types:
  shed:index:Login: {type: object, properties: {user: {type: string}, word: {type: string, secret: true}}}
