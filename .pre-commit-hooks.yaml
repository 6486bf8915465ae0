- id: tint-py
  name: Check WGSL and WESL shaders
  description: Gives each shader the verdict that Chrome would.
  entry: tint-py --format none
  language: python
  files: \.w[eg]sl$
  require_serial: true # tint-py shares the files among processes itself.
