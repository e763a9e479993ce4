title: L7 rule
help: One thing that a request must match for its policy to apply.
order: 65
icon: search
colour: teal
role: part
ends: [policy]
name: match
summary: ["{type}", "{comparison}", "{value}"]
hot: {type: "OS::Octavia::L7Rule", suffix: l7rule, since: queens}
hcl: {type: openstack_lb_l7rule_v2, file: loadbalancer.tf, import: "{policy}/{id}"}
api:
  service: load-balancer
  path: /lbaas/l7policies/{parent}/rules
  items: rules
  parent: l7_policy
  parent_field: rules
  fields:
    policy: parent
    type: type
    key: key
    comparison: compare_type
    value: value
    invert: invert
  plain: {admin_state_up: true}
properties:
  policy:
    label: Policy
    help: The L7 policy that it belongs to.
    link: l7_policy
    required: true
    hot: {path: l7policy, change: replace}
    hcl: {path: l7policy_id, change: replace}
  type:
    label: Looks at
    help: The part of the request to check.
    choices: [PATH, HOST_NAME, FILE_TYPE, HEADER, COOKIE]
    required: true
    initial: PATH
    hot: {path: type}
    hcl: {path: type}
  key:
    label: Name
    help: For HEADER and COOKIE, the name of the header or cookie.
    longest: 255
    hot: {path: key}
    hcl: {path: key}
  comparison:
    label: Comparison
    help: How that part is compared with the value.
    choices: [STARTS_WITH, ENDS_WITH, EQUAL_TO, CONTAINS, REGEX]
    required: true
    initial: STARTS_WITH
    hot: {path: compare_type}
    hcl: {path: compare_type}
  value:
    label: Value
    help: The text or pattern to compare with.
    required: true
    initial: /admin
    longest: 255
    hot: {path: value}
    hcl: {path: value}
  invert:
    label: Invert
    help: Makes the rule match the requests that fail the comparison.
    type: boolean
    hot: {path: invert}
    hcl: {path: invert}
