name: shed
version: 1.0.0
language: {csharp: {namespaces: {net/v1: Network.V1, depot: Store, vendor: Provider}}}
config:
  variables:
    config: {type: string}
    types: {$ref: "#/types/shed:index:Types"}
resources:
  shed:index:Box:
    inputProperties: &box
      box: {type: string}
      empty: {type: string}
      equals: {type: string}
      utilities: {type: string, secret: true}
      $ref: {type: string}
      getResourceName: {type: string}
      size: {type: string, language: {csharp: {name: class}}}
      lid: {$ref: "#/types/shed:index:Lid"}
      parts: {$ref: pulumi.json#/Archive}
    properties: *box
  shed:index:Tag:
    language: {csharp: {name: label}}
    properties:
      id: {type: string}
      urn: {type: string, language: {csharp: {name: Address}}}
      Id: {type: integer}
  shed:index:Archive: {}
  shed:index:Config: {}
  shed:index:CustomResourceOptions: {}
  shed:index:Get: {}
  shed:index:Input: {}
  shed:index:Output: {}
  shed:index:Store: {}
  shed:index:Task: {}
  shed:index:two-words: {}
  shed:depot:Con: {}
  shed:bin:Box: {}
  shed:net/v1:Box: {}
  shed:api/2024:Box: {}
  shed:vendor:Box: {}
functions:
  shed:index:invoke:
    inputs: {properties: {class: {type: string}, invokeOptions: {type: string}, max-age: {type: integer}}, required: [max-age]}
    multiArgumentInputs: [class, max-age, invokeOptions]
    outputs: {type: string}
types:
  shed:index:Lid: {type: object, properties: {lid: {type: string}, $id: {type: string}, toString: {$ref: "#/types/shed:index:Mode"}}}
  shed:index:Types: {type: object, properties: {label: {type: string}}}
  shed:index:Mode: {type: string, enum: [{value: mode}, {value: equals}, {value: toString}, {value: getType}]}
