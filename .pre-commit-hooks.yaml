- id: hearth-validate
  name: hearth validate
  description: Report what would fail in a HOT template, a folder of HCL or a Hearth design.
  language: system
  entry: hearth validate
  args: [.]
  pass_filenames: false
  types: [text]
