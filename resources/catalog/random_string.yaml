title: Random string
help: Random letters and digits, which are generated once and stay the same through updates.
category: Access
order: 59
icon: dice
colour: amber
role: chip
name: suffix
summary: ["{length} characters"]
hot: {type: "OS::Heat::RandomString", suffix: random, reference: value}
hcl: {type: random_string, file: compute.tf, reference: result, fixed: {special: false}}
properties:
  length:
    label: Length
    help: The number of characters. Changing it generates a new value.
    type: integer
    range: [1, 512]
    required: true
    initial: 8
    hot: {path: length, change: replace}
    hcl: {path: length, change: replace}
attributes:
  value: {hot: [value], hcl: result}
