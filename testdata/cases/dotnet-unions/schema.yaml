name: shed
version: 1.0.0
config:
  variables:
    tagged: &tagged
      oneOf: [{$ref: "#/types/shed:index:Nail"}, {$ref: "#/types/shed:index:Screw"}]
      discriminator: {propertyName: sort, mapping: {n: "#/types/shed:index:Nail", s: "#/types/shed:index:Screw"}}
    kit: {$ref: "#/types/shed:index:Kit"}
resources:
  shed:index:Hook:
    inputProperties:
      given: &tool {oneOf: [{$ref: "#/types/shed:index:Saw"}, {$ref: "#/types/shed:index:Axe"}]}
    stateInputs: {properties: &constant {model: {type: integer, const: 2, plain: true}}, required: [model]}
    properties:
      tagged: *tagged
      tool: *tool
      hidden: {oneOf: [{$ref: "#/types/shed:index:Saw"}, {$ref: "#/types/shed:index:Axe"}], secret: true}
      tools: {type: array, items: {type: object, additionalProperties: *tool}}
      kit: {$ref: "#/types/shed:index:Kit"}
      shapes: {type: array, items: {oneOf: [{$ref: "#/types/shed:index:Round"}, {$ref: "#/types/shed:index:Square"}]}}
      loose: {type: array, items: {oneOf: [{$ref: "#/types/shed:index:Saw"}, {type: object, additionalProperties: {type: string}}]}}
      lists: {oneOf: [{type: array, items: {type: integer}}, {type: array, items: {type: string}}]}
      sizes: {type: array, items: {oneOf: [{type: integer}, {type: number}]}}
      file: {oneOf: [{$ref: pulumi.json#/Asset}, {type: string}]}
      holder: {oneOf: [{$ref: "#/resources/shed:index:Hook"}, {$ref: "#/resources/shed:index:Rack"}]}
      wide: {oneOf: [{$ref: "#/types/shed:index:Saw"}, {$ref: "#/types/shed:index:Axe"}, {type: string}]}
      graded: {type: array, items: {oneOf: [{$ref: "#/types/shed:index:Grade"}, {type: integer}, {$ref: "#/types/shed:index:Axe"}]}}
      floors: {type: array, items: {oneOf: [{$ref: "#/types/shed:index:Floor"}, {type: string}]}}
    required: [tool]
  shed:index:Rack:
    isComponent: true
    properties:
      tool: *tool
      named: {oneOf: [{$ref: "#/types/shed:index:Nail"}, {$ref: "#/types/shed:index:Screw"}], discriminator: {propertyName: sort}}
    methods: {take: "shed:index:Rack/take"}
functions:
  shed:index:Rack/take:
    inputs: {properties: {__self__: {$ref: "#/resources/shed:index:Rack"}, model: {type: string, const: mk2}}, required: [__self__, model]}
    outputs: *tool
  shed:index:getKit:
    inputs: {properties: *constant, required: [model]}
    outputs: {properties: {tool: *tool}}
  shed:index:listFasteners:
    outputs: {type: array, items: *tagged}
types:
  shed:index:Kit: {type: object, properties: {tool: *tool, fasteners: {type: array, items: *tagged}}}
  shed:index:Saw: {type: object, properties: {kind: {type: string, const: saw}, size: {type: integer}}, required: [kind]}
  shed:index:Axe:
    type: object
    properties: {kind: {type: string, const: axe}, size: {type: number}, grade: {$ref: "#/types/shed:index:Grade"}, spare: *tool, max-age: {$ref: pulumi.json#/Json}}
    required: [kind]
  shed:index:Nail: {type: object, properties: {sort: {type: string}}}
  shed:index:Screw: {type: object, properties: {sort: {type: string}}}
  shed:index:Round:
    type: object
    properties: {radius: {type: number}, label: {type: string}, grade: {$ref: "#/types/shed:index:Grade"}, saw: {$ref: "#/types/shed:index:Saw"}}
    required: [radius]
  shed:index:Square:
    type: object
    properties: {radius: {type: number}, side: {type: number}, label: {type: integer}, grade: {type: string}, saw: {$ref: "#/types/shed:index:Axe"}}
  shed:index:Grade: {type: string, enum: [{value: low}, {value: high}]}
  shed:index:Floor: {type: integer, enum: [{name: Ground, value: 0}]}
