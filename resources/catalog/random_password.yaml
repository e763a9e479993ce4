title: Random password
help: A random string that OpenTofu keeps out of its plans. Both tools store it in their state.
category: Access
order: 59
icon: password
colour: amber
role: chip
name: password
summary: ["{length} characters"]
secret: true
hot: {type: "OS::Heat::RandomString", suffix: password, reference: value}
hcl: {type: random_password, file: compute.tf, reference: result, fixed: {special: false}}
properties:
  length:
    label: Length
    help: The number of characters. Changing it generates a new value.
    type: integer
    range: [1, 512]
    required: true
    initial: 24
    hot: {path: length, change: replace}
    hcl: {path: length, change: replace}
attributes:
  value: {hot: [value], hcl: result}
