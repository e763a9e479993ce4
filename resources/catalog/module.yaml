title: Module
help: Deploys the resources of a module, like a nested template in Heat or a module block in HCL. Double-click it to open the module.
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
    help: The start of the cloud names of the module's resources. Inside the module, it is the value of ${deployment.name}.
    advanced: true
    longest: 200
  arguments: {type: map, derived: true}
