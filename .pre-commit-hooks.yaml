- id: tint-py
  name: Check WGSL shaders
  description: Gives each shader the verdict that Chrome would.
  entry: tint-py --format none
  language: python
  files: \.wgsl$
  require_serial: true # tint-py shares the files among processes itself.
