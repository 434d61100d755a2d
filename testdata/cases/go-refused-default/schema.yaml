name: shed
version: 1.0.0
resources:
  shed:index:Box:
    inputProperties:
      sizes: {type: array, items: {type: integer}, defaultInfo: {environment: [SHED_SIZES]}}
