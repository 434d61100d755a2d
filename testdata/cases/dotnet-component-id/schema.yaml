name: shed
version: 1.0.0
resources:
  shed:index:Rack: {isComponent: true, properties: {id: {type: integer}}}
  shed:index:Box: {properties: {rack: {$ref: "#/resources/shed:index:Rack"}, key: {type: string, secret: true}}}
