name: shed
version: 1.0.0
config:
  variables:
    grade: {$ref: "#/types/shed:index:Grade", default: middling}
resources:
  shed:index:Box:
    inputProperties:
      sizes: {type: array, items: {type: integer}, defaultInfo: {environment: [SHED_SIZES]}}
      width: {oneOf: [{type: integer}, {type: boolean}], type: string, default: wide}
types:
  shed:index:Grade: {type: string, enum: [{value: low}]}
