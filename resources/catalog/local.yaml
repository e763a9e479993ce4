title: Named value
help: A local value of HCL, or a named condition of HOT. The other format gets the value itself wherever it is used.
order: 5
icon: braces
colour: blue
role: chip
summary: ["{value}"]
without: [naming, input, repeat, condition, order, lifecycle, native]
properties:
  value:
    label: Value
    help: Any value. Text may hold expressions in ${…}, and a map is written as YAML.
    type: data
