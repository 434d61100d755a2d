name: shed
version: 1.0.0
config:
  variables:
    tool: &tool
      oneOf: [{$ref: "#/types/shed:index:Saw"}, {$ref: "#/types/shed:index:Axe"}]
      discriminator: {propertyName: kind, mapping: {saw: "#/types/shed:index:Saw", axe: "#/types/shed:index:Axe", hatchet: "#/types/shed:index:Axe"}}
    bench: {$ref: "#/types/shed:index:Bench"}
    note: &note {oneOf: [{type: string}, {$ref: "#/types/shed:index:Saw"}]}
    wide: &wide {oneOf: [{$ref: "#/types/shed:index:Saw"}, {$ref: "#/types/shed:index:Axe"}, {type: string}]}
resources:
  shed:index:Rack:
    isComponent: true
    properties:
      tool: *tool
      tools: {type: array, items: *tool}
      byName: {type: object, additionalProperties: {type: array, items: *tool}}
      bench: {$ref: "#/types/shed:index:Bench"}
      note: *note
      wide: {type: array, items: *wide}
      named: {oneOf: [{$ref: "#/types/shed:index:Saw"}, {$ref: "#/types/shed:index:Axe"}], discriminator: {propertyName: kind}}
      fixings: {type: array, items: {oneOf: [{$ref: "#/types/shed:index:Nail"}, {$ref: "#/types/shed:index:Screw"}]}}
      boxes: {type: array, items: {oneOf: [{$ref: "#/types/shed:index:NailBox"}, {$ref: "#/types/shed:index:ScrewBox"}]}}
      shapes: {type: array, items: {oneOf: [{$ref: "#/types/shed:index:Plank"}, {$ref: "#/types/shed:index:Pole"}]}}
      sizes: {type: array, items: {oneOf: [{type: integer}, {type: number}]}}
      lists: {oneOf: [{type: array, items: {type: string}}, {type: array, items: {$ref: "#/types/shed:index:Pole"}}]}
      anything: {type: array, items: {$ref: pulumi.json#/Any}}
      chain: &chain {oneOf: [{$ref: "#/types/shed:index:Ring"}, {$ref: "#/types/shed:index:Hook"}]}
    required: [tools, byName, bench, wide, fixings, boxes, shapes, sizes, lists, anything, chain]
    methods: {pick: "shed:index:Rack/pick"}
functions:
  shed:index:Rack/pick:
    inputs: {properties: {__self__: {$ref: "#/resources/shed:index:Rack"}}, required: [__self__]}
    outputs: *tool
  shed:index:getTool:
    outputs: {properties: {tool: *tool}, required: [tool]}
  shed:index:listTools:
    outputs: {type: array, items: *tool}
types:
  shed:index:Saw: {type: object, properties: {kind: {type: string}, weight: {type: number}}, required: [kind]}
  shed:index:Axe: {type: object, properties: {kind: {type: string}, weight: {type: number}}, required: [kind]}
  shed:index:Bench: {type: object, properties: {top-tool: *tool, spares: {type: array, items: *tool}, width: {oneOf: [{type: boolean}, {type: string}]}}}
  shed:index:Nail: {type: object, properties: {code: {type: integer, const: 1}}}
  shed:index:Screw: {type: object, properties: {code: {type: integer, const: 2}}}
  shed:index:NailBox: {type: object, properties: {item: {$ref: "#/types/shed:index:Nail"}}}
  shed:index:ScrewBox: {type: object, properties: {item: {$ref: "#/types/shed:index:Screw"}}}
  shed:index:Plank: {type: object, properties: {length: {type: integer}, width: {type: integer}, grade: {type: string}}, required: [width]}
  shed:index:Pole: {type: object, properties: {length: {type: integer}, radius: {type: number}, grade: {type: integer}}}
  shed:index:Ring: {type: object, properties: {next: *chain}}
  shed:index:Hook: {type: object, properties: {next: *chain, load: {type: integer}}}
