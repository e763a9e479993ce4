title: Named value
help: A value with a name, like an entry of “locals” in HCL or of “conditions” in HOT. An export to the other format writes the value out wherever it is used.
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
