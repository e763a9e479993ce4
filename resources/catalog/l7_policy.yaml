title: L7 policy
help: Sends the requests that match all its rules to another pool or address, or rejects them.
order: 65
icon: route
colour: teal
role: part
ends: [listener]
name: routing
summary: ["{action}", "{pool}", "{url}"]
starts_with: [l7_rule]
hot: {type: "OS::Octavia::L7Policy", suffix: l7policy, since: queens}
hcl: {type: openstack_lb_l7policy_v2, file: loadbalancer.tf}
api:
  service: load-balancer
  path: /lbaas/l7policies?project_id={project}
  items: l7policies
  fields:
    name: name
    description: description
    listener: listener_id
    action: action
    pool: redirect_pool_id
    url: redirect_url
    position: position
  chosen: [position]
  plain: {admin_state_up: true, redirect_prefix: null}
properties:
  name: {like: name}
  listener:
    label: Listener
    help: The listener whose requests the policy applies to.
    link: listener
    required: true
    hot: {path: listener, change: replace}
    hcl: {path: listener_id, change: replace}
  action:
    label: Action
    help: What happens to a request that matches.
    choices: [REDIRECT_TO_POOL, REDIRECT_TO_URL, REJECT]
    required: true
    initial: REJECT
    hot: {path: action}
    hcl: {path: action}
  pool:
    label: Pool
    help: For REDIRECT_TO_POOL, the pool that takes the request.
    link: pool
    hot: {path: redirect_pool}
    hcl: {path: redirect_pool_id}
  url:
    label: URL
    help: For REDIRECT_TO_URL, where the client is sent.
    hot: {path: redirect_url}
    hcl: {path: redirect_url}
  position:
    label: Position
    help: Policies are tried from 1 up.
    type: integer
    range: [1, 2147483647]
    placeholder: the last
    hot: {path: position}
    hcl: {path: position}
  description: {like: description}
