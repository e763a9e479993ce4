title: Module
help: One use of a module. Double-click it to open the module.
order: 74
icon: module
colour: purple
column: 3
summary: [module]
without: [input, lifecycle]
hot: {suffix: module}
hcl: {file: modules.tf}
properties:
  name:
    label: Name prefix
    help: What ${deployment.name} is inside the module, and so the start of the names in it.
    advanced: true
    longest: 200
  arguments: {type: map, derived: true}
