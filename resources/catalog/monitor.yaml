title: Health monitor
help: Tests the members of a pool, and takes those that fail out of service.
order: 64
icon: monitor
colour: teal
role: part
ends: [pool]
summary: ["{type} check", "every {delay} s"]
hot: {type: "OS::Octavia::HealthMonitor", suffix: monitor, since: queens}
hcl: {type: openstack_lb_monitor_v2, file: loadbalancer.tf}
unique: [[pool]]
api:
  service: load-balancer
  path: /lbaas/healthmonitors?project_id={project}
  items: healthmonitors
  fields:
    up: admin_state_up
    pool: pools.0.id
    type: type
    url_path: url_path
    expected_codes: expected_codes
    delay: delay
    timeout: timeout
    retries: max_retries
    http_method: http_method
  usual: {url_path: /, expected_codes: "200", http_method: GET}
  plain: {max_retries_down: 3, domain_name: null}
properties:
  pool:
    label: Pool
    help: The pool to watch.
    link: pool
    required: true
    exclusive: true
    hot: {path: pool, change: replace}
    hcl: {path: pool_id, change: replace}
  type:
    label: Test
    help: How a member is tested.
    choices: [HTTP, HTTPS, TCP, PING, UDP-CONNECT]
    required: true
    initial: HTTP
    hot: {path: type, change: replace}
    hcl: {path: type, change: replace}
  url_path:
    label: Path
    help: For HTTP and HTTPS, the URL path to request.
    placeholder: /
    hot: {path: url_path}
    hcl: {path: url_path}
  expected_codes:
    label: Good answers
    help: For HTTP and HTTPS, the status codes that count as healthy, such as 200,202 or 200-204.
    placeholder: "200"
    advanced: true
    hot: {path: expected_codes}
    hcl: {path: expected_codes}
  delay:
    label: Every, seconds
    help: The time between tests.
    initial: 10
    type: integer
    range: [0, 2147483647]
    required: true
    hot: {path: delay}
    hcl: {path: delay}
  timeout:
    label: Timeout, seconds
    help: How long to wait for an answer.
    initial: 5
    type: integer
    range: [0, 2147483647]
    required: true
    hot: {path: timeout}
    hcl: {path: timeout}
  retries:
    label: Passes needed
    help: How many tests a member must pass before it is back in service.
    type: integer
    range: [1, 10]
    required: true
    initial: 3
    hot: {path: max_retries}
    hcl: {path: max_retries}
  up: {like: up}
  http_method:
    label: Method
    help: For HTTP and HTTPS, the request method.
    choices: [GET, HEAD, POST, PUT, DELETE, TRACE, OPTIONS, CONNECT, PATCH]
    placeholder: GET
    advanced: true
    hot: {path: http_method}
    hcl: {path: http_method}
