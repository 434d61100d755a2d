name: shed
version: 1.0.0
resources:
  shed:index:Box:
    inputProperties:
      guard: &guard
        oneOf: [{$ref: "#/types/shed:index:Keypad"}, {$ref: "#/types/shed:index:Sign"}, {type: string}]
        discriminator: {propertyName: kind, mapping: {keypad: "#/types/shed:index:Keypad", sign: "#/types/shed:index:Sign"}}
      guards: {type: array, items: {type: object, additionalProperties: *guard}}
      whole: {oneOf: [{type: string}, {type: integer}, {type: boolean}], secret: true}
    stateInputs: {properties: {pin: {type: integer, plain: true, secret: true}}}
    methods: {open: "shed:index:Box/open"}
functions:
  shed:index:Box/open:
    inputs: {properties: {__self__: {$ref: "#/resources/shed:index:Box"}, pin: {type: integer, plain: true, secret: true}}, required: [__self__]}
    outputs: {properties: {open: {type: boolean}}}
  shed:index:check:
    inputs: {properties: {word: {type: string, secret: true}, keypad: {$ref: "#/types/shed:index:Keypad"}, guard: *guard, note: {type: string}}}
    multiArgumentInputs: [word, keypad, guard, note]
    outputs: {type: boolean}
types:
  shed:index:Keypad:
    type: object
    properties: {kind: {type: string}, text: {type: string, secret: true}, spare: {$ref: "#/types/shed:index:Keypad"}}
  shed:index:Sign: {type: object, properties: {kind: {type: string}, text: {type: string}}}
