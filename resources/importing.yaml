# What importing needs to know besides the catalog. “every” holds for each kind that has such an argument.
#
# optional    required properties that a source may leave out
# open        properties that take more than the catalog's choices
# twins       arguments that the catalog lacks and both tools have, as HOT: HCL
# also        other paths of a property, as path: property, or path: property.attribute
# defaults    what the tool takes where the source gives nothing
# idle        values that are the cloud's default; “any” if the argument never shows in the cloud
# dropped     arguments that a conversion leaves out, with a warning
# attributes  other paths of the catalog's attributes

every:
  twins: {admin_state_up: admin_state_up, tenant_id: tenant_id, value_specs: value_specs}
  hot:
    idle: {admin_state_up: true}
    dropped: [(metadata), (update_policy), (deletion_policy), (retry_policy), name, description, tags]
  hcl:
    idle: {admin_state_up: true, timeouts: any, connection: any, most_recent: any}
    dropped: [region, provider, providers, lifecycle, name, description, tags]

kinds:
  external_network:
    optional: [name]
    hcl: {idle: {external: any}}

  network:
    twins: {qos_policy: qos_policy_id}
    hcl: {idle: {external: false}}

  provider_network:
    open: [network_type]
    twins: {port_security_enabled: port_security_enabled, dns_domain: dns_domain}
    hot: {defaults: {shared: true}}

  subnet:
    optional: [cidr]
    twins: {segment: segment_id}
    hot:
      also: {network_id: network}
      attributes: {network_id: network}
    hcl:
      idle: {no_gateway: false}
      attributes: {network_id: network}

  router:
    hcl: {dropped: [vendor_options]}

  router_interface:
    optional: [subnet]
    hot: {also: {router_id: router, subnet_id: subnet, port_id: port}}
    hcl: {idle: {force_destroy: any}}

  port:
    optional: [subnet]
    twins: {device_id: device_id, device_owner: device_owner, qos_policy: qos_policy_id,
            no_fixed_ips: no_fixed_ip}
    hot:
      also: {network_id: network, "fixed_ips[].subnet_id": subnet, "fixed_ips[1].subnet_id": second_subnet}
      idle: {replacement_policy: AUTO, "binding:vnic_type": normal}
      dropped: [replacement_policy, tag]
      attributes: {show.fixed_ips.0.ip_address: address}
    hcl:
      idle: {no_security_groups: false, no_fixed_ip: false, access_network: any, uuid: any}
      attributes: {fixed_ip.0.ip_address: address}

  security_group:
    hcl: {idle: {delete_default_rules: any, stateful: true}}

  security_group_rule:
    open: [protocol]
    hot:
      defaults: {direction: ingress, ethertype: IPv4, protocol: tcp}
      idle: {remote_mode: any, remote_group_id: any}
    hcl: {idle: {port_range_min: 0, port_range_max: 0}}

  key_pair:
    optional: [public_key]
    twins: {user: user_id}
    hot: {idle: {save_private_key: any, type: ssh}}

  server:
    optional: [flavor]
    twins: {admin_pass: admin_pass}
    hot:
      idle: {user_data_format: any, software_config_transport: any, flavor_update_policy: RESIZE,
             image_update_policy: REBUILD, user_data_update_policy: REPLACE}
      dropped: [flavor_update_policy, image_update_policy, user_data_update_policy, admin_user, diskConfig]
      attributes: {first_address: address, show.name: name}
    hcl:
      also: {image_name: image.name, flavor_id: flavor.id}
      idle: {power_state: active, stop_before_destroy: any, force_delete: any, vendor_options: any,
             image_name: any, flavor_name: any}
      attributes: {access_ip_v4: address}

  server_group:
    optional: [policy]
    hot: {defaults: {policy: anti-affinity}}

  floating_ip:
    twins: {floating_subnet: subnet_id}
    hot:
      also: {floating_network_id: external_network}
      attributes: {ip: address, show.floating_ip_address: address}

  floating_ip_association:
    twins: {fixed_ip_address: fixed_ip}

  volume:
    optional: [size]
    hot: {also: {imageRef: image}}
    hcl: {idle: {enable_online_resize: any}}

  volume_attachment:
    hcl: {idle: {vendor_options: any, multiattach: any}}

  load_balancer:
    twins: {flavor: flavor_id}
    optional: [subnet]

  listener:
    open: [protocol]
    twins: {default_pool: default_pool_id}
    optional: [load_balancer]

  pool:
    optional: [listener]
    open: [protocol, method, persistence]

  pool_member:
    optional: [port]

  monitor:
    open: [type]
    hcl: {dropped: [max_retries_down]}

  l7_policy:
    open: [action]

  l7_rule:
    open: [type]

  secret:
    open: [content_type, encoding]
    twins: {algorithm: algorithm, bit_length: bit_length, expiration: expiration, mode: mode}

  trunk:
    hot: {attributes: {port_id: port}}
    hcl: {attributes: {port_id: port}}

  subnet_pool:
    twins: {address_scope: address_scope_id, default_quota: default_quota, is_default: is_default}
    hcl: {idle: {ip_version: any}}

  port_forwarding:
    optional: [inner_port]
    open: [protocol]

  rbac_policy:
    open: [object_type]

  ike_policy:
    open: [authentication, encryption, pfs, lifetime_units]

  ipsec_policy:
    open: [authentication, encryption, pfs, lifetime_units]

  vpn_service:
    optional: [subnet]
    hot: {also: {router_id: router, subnet_id: subnet}}

  vpn_connection:
    optional: [peer_ranges]

  firewall_rule:
    open: [action, protocol]

  share:
    open: [protocol]
    twins: {snapshot: snapshot_id}

  share_network:
    optional: [subnet]
    twins: {security_services: security_service_ids}

  alarm:
    optional: [policy, aggregation, comparison]

  dns_zone:
    optional: [email]
    twins: {type: type, masters: masters}

  record_set:
    open: [type]

  image:
    optional: [url]
    open: [disk_format]
    twins: {container_format: container_format, protected: protected}

  compute_quota:
    twins: {fixed_ips: fixed_ips, floating_ips: floating_ips, security_groups: security_groups,
            security_group_rules: security_group_rules}

  flavor:
    optional: [disk]
    twins: {flavorid: flavor_id, rxtx_factor: rx_tx_factor}
    hot: {defaults: {disk: 0}}
    hcl: {defaults: {public: false}}

  project:
    twins: {parent: parent_id, domain: domain_id}
    hot: {idle: {domain: default}}

  user:
    twins: {domain: domain_id}
    hot: {idle: {domain: default}}

  random_string: &random
    open: [length]
    hot:
      defaults: {length: 32}
      idle: {salt: any, sequence: lettersdigits}
      dropped: [sequence, character_classes, character_sequences]
    hcl:
      dropped: [special, override_special, upper, lower, number, numeric, keepers, min_lower, min_upper,
                min_numeric, min_special]
  random_password: *random
