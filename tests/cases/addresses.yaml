malformed range:
  error: invalid-cidr
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: «10.1.0.0/33¦10.1.0.0/24»}

host bits:
  error: invalid-cidr
  fix: Use 192.168.0.0/20
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: «192.168.1.0/20¦192.168.0.0/20»}

DHCP in a /31:
  error: invalid-cidr
  fix: Use 10.0.1.0/24
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: «10.1.0.0/31¦10.1.0.0/30»}

multicast range:
  error: invalid-cidr
  fix: Use 10.0.1.0/24
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: 224.1.0.0/24, dhcp: «true¦false»}

range that starts at zero:
  error: invalid-cidr
  fix: Use 10.0.1.0/24
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: «0.0.0.0/8¦10.0.0.0/8»}

IPv4 range on an IPv6 subnet:
  error: invalid-cidr
  fix: Make it IPv4
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: 10.1.0.0/24, ip_version: «6¦4»}

SLAAC outside a /64:
  error: invalid-cidr
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: "fd00:1::/«80¦64»", ipv6_mode: slaac}

IPv6 addressing without DHCP:
  error: invalid-cidr
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: "fd00:1::/64", ipv6_mode: slaac, dhcp: «false¦true»}

malformed address:
  error: invalid-address
  with: [lan]
  design: |
    port p: {subnet: $subnet.s, address: «10.1.0.256¦10.1.0.25»}

overlap on a network:
  error: subnet-overlap
  fix: Use 10.0.1.0/24
  with: [lan]
  design: |
    subnet t: {network: $network.n, cidr: «10.1.0.128/25¦10.1.1.0/25»}

overlap on a router through a parameter:
  error: subnet-overlap
  fix: Use 10.0.1.0/24
  with: [lan, other, routed]
  design: |
    var range: {default: «10.1.0.0/16¦10.2.0.0/16»}
    subnet t: {network: $network.m, cidr: $var.range}
    router_interface j: {router: $router.r, subnet: $subnet.t, depends_on: [$router_interface.i]}

IPv6 overlap:
  error: subnet-overlap
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: "fd00:1::/48"}
    subnet t: {network: $network.n, cidr: "fd00:«1¦2»:0:5::/64"}

more ports than addresses:
  error: subnet-full
  fix: Use 10.0.1.0/24
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: 10.1.0.0/29}
    port p: {subnet: $subnet.s, count: «6¦4»}

full IPv6 pool:
  error: subnet-full
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: "fd00:1::/64", dhcp: false, pools: [{start: "fd00:1::10", end: "fd00:1::11"}]}
    port p: {subnet: $subnet.s, count: «3¦2»}

no room for DHCP:
  warning: subnet-full
  fix: Use 10.0.1.0/24
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: 10.1.0.0/29}
    port p: {subnet: $subnet.s, count: «5¦4»}

address outside its subnet:
  error: address-outside-subnet
  fix: Let Neutron choose the address
  with: [lan]
  design: |
    port p: {subnet: $subnet.s, address: «10.1.1.20¦10.1.0.20»}

broadcast address for a load balancer:
  error: address-outside-subnet
  fix: Let Neutron choose the address
  with: [lan]
  design: |
    load_balancer lb: {subnet: $subnet.s, address: «10.1.0.255¦10.1.0.254»}

pool outside its subnet:
  error: address-outside-subnet
  fix: Use the whole range
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: 10.1.0.0/24, pools: [{start: 10.1.0.9, end: «10.1.1.9¦10.1.0.99»}]}

routed gateway outside its subnet:
  error: gateway-outside-subnet
  fix: Use the first address
  with: [lan, routed]
  design: |
    subnet s: {network: $network.n, cidr: 10.1.0.0/24, gateway: «10.1.1.1¦10.1.0.254»}

unrouted gateway outside its subnet:
  warning: gateway-outside-subnet
  fix: Use the first address
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: 10.1.0.0/24, gateway: «10.1.1.1¦10.1.0.254»}

pool that holds the gateway:
  error: invalid-pool
  fix: Leave out 10.1.0.50
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: 10.1.0.0/24, gateway: 10.1.0.50, pools: [{start: 10.1.0.9, end: «10.1.0.99¦10.1.0.49»}]}

pool that runs backwards:
  error: invalid-pool
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: 10.1.0.0/24, pools: [{start: 10.1.0.90, end: «10.1.0.9¦10.1.0.99»}]}

pools that overlap:
  error: invalid-pool
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: 10.1.0.0/24, pools: [{start: 10.1.0.9, end: 10.1.0.20}, {start: «10.1.0.20¦10.1.0.21», end: 10.1.0.30}]}

one address for every member:
  error: duplicate-address
  fix: Let Neutron choose the address
  with: [lan]
  design: |
    port p: {subnet: $subnet.s, count: 2, address: "10.1.0.2«0¦${repeat.index}»"}

the router's address:
  error: duplicate-address
  fix: Let Neutron choose the address
  with: [lan, routed]
  design: |
    port p: {subnet: $subnet.s, address: «10.1.0.1¦10.1.0.10»}

fixed address under SLAAC:
  error: conflicting-values
  fix: Let Neutron choose the address
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: "fd00:1::/64", ipv6_mode: «slaac¦dhcpv6-stateful»}
    port p: {subnet: $subnet.s, address: "fd00:1::50"}

second subnet on another network:
  error: conflicting-values
  with: [lan, other]
  design: |
    subnet t: {network: «$network.m¦$network.n», cidr: 10.2.0.0/24}
    port p: {subnet: $subnet.s, second_subnet: $subnet.t}

address that DHCP may take:
  warning: address-near-dhcp
  fix: Let Neutron choose the address
  with: [lan]
  design: |
    port p: {subnet: $subnet.s, address: «10.1.0.2¦10.1.0.5»}

DNS server of the other IP version:
  error: mixed-ip-versions
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: 10.1.0.0/24, dns_servers: ["«2001:db8::53¦192.0.2.53»"]}

host route of the other IP version:
  error: mixed-ip-versions
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: 10.1.0.0/24, host_routes: [{destination: "«fd00:9::/64¦10.9.0.0/16»", nexthop: 10.1.0.9}]}

DNS server twice:
  error: duplicate-entry
  fix: Remove the duplicate
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: 10.1.0.0/24, dns_servers: [192.0.2.53, «192.0.2.53¦192.0.2.54»]}

six DNS servers:
  warning: over-limit
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: 10.1.0.0/24, dns_servers: [192.0.2.1, 192.0.2.2, 192.0.2.3, 192.0.2.4, 192.0.2.5«, 192.0.2.6¦»]}

tag twice:
  error: duplicate-entry
  fix: Remove the duplicate
  design: |
    network n: {tags: [a, «a¦b»]}

VLAN id too high:
  error: invalid-segment
  admin: true
  design: |
    provider_network v: {network_type: vlan, physical_network: physnet1, segment: «4095¦4094»}

VLAN id without a physical network:
  error: invalid-segment
  admin: true
  design: |
    provider_network v: {network_type: vlan, segment: 3101«¦, physical_network: physnet1»}

one VLAN twice:
  error: invalid-segment
  admin: true
  design: |
    provider_network v: {network_type: vlan, physical_network: physnet1, segment: 3102}
    provider_network w: {network_type: vlan, physical_network: physnet1, segment: «3102¦3103»}

flat network with a segment id:
  error: invalid-segment
  fix: Clear the field
  admin: true
  design: |
    provider_network v: {network_type: flat, physical_network: flat1«, segment: 7¦»}

tunnel on a physical network:
  error: invalid-segment
  fix: Clear the field
  admin: true
  design: |
    provider_network v: {network_type: vxlan«, physical_network: physnet1¦»}

tunnel id through Heat:
  error: invalid-segment
  fix: Clear the field
  admin: true
  design: |
    provider_network v: {network_type: vxlan«, segment: 3104¦»}
