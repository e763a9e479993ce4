title: Resource group
help: The Heat ResourceGroup that holds the copies of a repeated resource.
order: 71
icon: module
derived: true
hot: {type: "OS::Heat::ResourceGroup", suffix: members}
properties:
  size:
    type: integer
    derived: true
    hot: {path: count}
  skipped:
    list: true
    derived: true
    hot: {path: "removal_policies[].resource_list"}
  removal_mode:
    derived: true
    hot: {path: removal_policies_mode, since: queens}
  index_variable:
    derived: true
    hot: {path: index_var, change: replace}
  arguments: {type: map, derived: true}
