router on a subnet without a gateway:
  error: subnet-without-gateway
  fix: Give s a gateway
  with: [lan, routed]
  design: |
    subnet s: {network: $network.n, cidr: 10.1.0.0/24, no_gateway: «true¦false»}

subnet on two routers:
  error: already-in-use
  fix: Remove j
  with: [lan, other, routed]
  design: |
    router q: {}
    router_interface j: {router: $router.q, subnet: «$subnet.s¦$subnet.t»}

next hop on a subnet that is not attached:
  error: invalid-route
  fix: Attach t to r
  with: [lan, other, routed]
  design: |
    router r: {external_network: $external_network.public, routes: [{destination: 10.9.0.0/16, nexthop: «10.2.0.9¦10.1.0.9»}]}

next hop that is the router:
  error: invalid-route
  with: [lan, routed]
  design: |
    router r: {external_network: $external_network.public, routes: [{destination: 10.9.0.0/16, nexthop: «10.1.0.1¦10.1.0.9»}]}

next hop that may be on the external network:
  warning: invalid-route
  with: [lan, routed]
  design: |
    router r: {external_network: $external_network.public, routes: [{destination: 10.9.0.0/16, nexthop: «203.0.113.9¦10.1.0.9»}]}

destination with host bits:
  error: invalid-route
  with: [lan, routed]
  design: |
    router r: {external_network: $external_network.public, routes: [{destination: «10.9.0.1/16¦10.9.0.0/16», nexthop: 10.1.0.9}]}

host route twice:
  error: duplicate-entry
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: 10.1.0.0/24, host_routes: [{destination: 10.9.0.0/16, nexthop: 10.1.0.9}, {destination: «10.9.0.0/16¦10.8.0.0/16», nexthop: 10.1.0.9}]}

floating IP on a subnet that is not attached:
  error: floating-ip-unreachable
  fix: Attach s to r
  with: [lan, other, routed, floating]
  design: |
    router_interface i: {router: $router.r, subnet: «$subnet.t¦$subnet.s»}

floating IP behind a router without a gateway:
  error: floating-ip-unreachable
  fix: Wire r to public
  with: [lan, routed, floating]
  design: |
    router r: {«¦external_network: $external_network.public»}

floating IPs with no router at all:
  error: floating-ip-unreachable
  fix: Add a router
  with: [lan, floating]
  design: |
    external_network public: {name: public}
    port p: {subnet: $subnet.s, count: 2}
    «¦router r: {external_network: $external_network.public}»
    «¦router_interface i: {router: $router.r, subnet: $subnet.s}»

floating IP for IPv6:
  error: floating-ip-unreachable
  with: [lan, routed, floating]
  design: |
    subnet s: {network: $network.n, cidr: "«fd00:1::/64¦10.1.0.0/24»"}

floating IP for two IPv4 addresses:
  error: floating-ip-unreachable
  with: [lan, routed, floating]
  design: |
    subnet t: {network: $network.n, cidr: "«10.2.0.0/24¦fd00:2::/64»"}
    port p: {subnet: $subnet.s, second_subnet: $subnet.t}

two floating IPs for one address:
  error: already-in-use
  fix: Remove b
  with: [lan, routed, floating]
  design: |
    port q: {subnet: $subnet.s}
    floating_ip second: {external_network: $external_network.public}
    floating_ip_association b: {floating_ip: $floating_ip.second, port: «$port.p¦$port.q»}

two default routes:
  warning: two-default-routes
  fix: Remove the gateway of t
  with: [lan, other, routed, host]
  design: |
    subnet t: {network: $network.m, cidr: 10.2.0.0/24«¦, no_gateway: true»}
    port q: {subnet: $subnet.t}
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p, $port.q]}

server with no network:
  warning: server-without-subnet
  with: [lan, host]
  design: |
    server vm: {flavor: m1.tiny, image: cirros«¦, ports: [$port.p]»}

router for a network:
  error: wrong-kind
  with: [lan]
  design: |
    router r: {}
    subnet s: {network: «$router.r¦$network.n», cidr: 10.1.0.0/24}
