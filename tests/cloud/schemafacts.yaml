# What the tools' schemas do not tell. shippedschemas.py merges this into them.
# A key is a type, or a path into its arguments. The values are keys of core/schema/schema.cpp.

# From the packages of Heat 11 and 27, and from the provider's source at 1.54.1.
other_versions:
  Heat before Stein: [OS::Heat::CWLiteAlarm]
  Heat after Zed:
    - OS::Aodh::PrometheusAlarm
    - OS::Octavia::AvailabilityZone
    - OS::Octavia::AvailabilityZoneProfile
    - OS::Designate::Zone/attributes
    - OS::Neutron::ProviderNet/tenant_id
    - OS::Neutron::SecurityGroup/stateful
    - OS::Nova::Server/block_device_mapping_v2/volume_type
  the provider before 3.0:
    - data.openstack_blockstorage_snapshot_v2
    - data.openstack_blockstorage_volume_v2
    - data.openstack_fw_policy_v1
    - openstack_blockstorage_quotaset_v2
    - openstack_blockstorage_volume_attach_v2
    - openstack_blockstorage_volume_v1
    - openstack_blockstorage_volume_v2
    - openstack_compute_floatingip_associate_v2
    - openstack_compute_floatingip_v2
    - openstack_compute_secgroup_v2
    - openstack_fw_firewall_v1
    - openstack_fw_policy_v1
    - openstack_fw_rule_v1
    - openstack_lb_member_v1
    - openstack_lb_monitor_v1
    - openstack_lb_pool_v1
    - openstack_lb_vip_v1
    - data.openstack_blockstorage_volume_v3/multiattach
    - data.openstack_images_image_ids_v2/sort_direction
    - data.openstack_images_image_ids_v2/sort_key
    - data.openstack_images_image_v2/sort_direction
    - data.openstack_images_image_v2/sort_key
    - data.openstack_networking_subnet_v2/dhcp_disabled
    - openstack_blockstorage_volume_v3/multiattach
    - openstack_compute_instance_v2/floating_ip
    - openstack_compute_instance_v2/network/floating_ip
    - openstack_compute_instance_v2/volume
    - openstack_images_image_v2/update_at
    - openstack_networking_router_v2/external_gateway
    - openstack_networking_subnet_v2/allocation_pools
    - openstack_networking_subnet_v2/host_routes
    - provider.openstack/use_octavia

# Heat's default environment.
aliases:
  OS::Ceilometer::Alarm: OS::Aodh::Alarm
  OS::Ceilometer::CombinationAlarm: OS::Aodh::CombinationAlarm
  OS::Ceilometer::GnocchiAggregationByMetricsAlarm: OS::Aodh::GnocchiAggregationByMetricsAlarm
  OS::Ceilometer::GnocchiAggregationByResourcesAlarm: OS::Aodh::GnocchiAggregationByResourcesAlarm
  OS::Ceilometer::GnocchiResourcesAlarm: OS::Aodh::GnocchiResourcesAlarm
  OS::Metering::Alarm: OS::Aodh::Alarm

# Types of providers whose schemas are not at hand. A change replaces them.
unchecked: [local_file, local_sensitive_file, null_resource, tls_private_key]

fields:
  # What a schema calls an update, or does not tell.
  OS::Cinder::Volume/backup_id: {change: rebuild}
  OS::Cinder::Volume/read_only: {change: detach}
  OS::Cinder::VolumeAttachment/mountpoint: {change: detach}
  OS::Neutron::Port/no_fixed_ips: {change: disrupt}
  OS::Neutron::SecurityGroup/rules: {change: disrupt}
  openstack_compute_instance_v2/personality: {change: rebuild}
  openstack_compute_instance_v2/power_state: {change: disrupt}
  openstack_networking_floatingip_v2/subnet_id: {change: ignore}
  openstack_networking_port_v2/no_fixed_ip: {change: disrupt}
  # These types have no update at all, though their schemas allow one.
  openstack_compute_volume_attach_v2/device: {change: refuse}
  openstack_db_user_v1/databases: {change: refuse}
  openstack_dns_zone_share_v2/region: {change: refuse}

  # Values that Heat takes after Zed.
  OS::Designate::RecordSet/type: {later_choices: [CAA, CERT, NAPTR]}
  OS::Neutron::RBACPolicy/object_type: {later_choices: [address_scope, security_group, subnetpool]}

  # From each type's validate().
  OS::Cinder::Volume/size: {any_of: [backup_id, snapshot_id, source_volid]}
  OS::Heat::ResourceGroup/resource_def/type: {required: true}
  OS::Neutron::FloatingIP/fixed_ip_address: {needs: [port_id]}
  OS::Neutron::RouterInterface/router: {any_of: [router_id]}
  OS::Neutron::RouterInterface/subnet: {any_of: [subnet_id, port, port_id], conflicts: [subnet_id, port, port_id]}
  OS::Neutron::Subnet/cidr: {any_of: [subnetpool], conflicts: [subnetpool, prefixlen]}
  OS::Nova::Server/block_device_mapping: {conflicts: [block_device_mapping_v2]}
  OS::Octavia::Listener/loadbalancer: {any_of: [default_pool]}
  OS::Octavia::Pool/listener: {any_of: [loadbalancer]}

# What Heat's schemas call a list or a map.
attributes:
  OS::Neutron::Port/allowed_address_pairs: [{ip_address: text, mac_address: text}]
  OS::Neutron::Port/fixed_ips: [{ip_address: text, subnet_id: text}]
  OS::Neutron::Port/security_groups: [text]
  OS::Neutron::Net/subnets: [text]
  OS::Neutron::Subnet/allocation_pools: [{start: text, end: text}]
  OS::Neutron::Subnet/dns_nameservers: [text]
  OS::Neutron::Subnet/host_routes: [{destination: text, nexthop: text}]

types:
  terraform_data:
    predicts: true
    fields:
      id: {type: text, output: true}
      input: {change: update}
      output: {output: true}
      triggers_replace: {}

  # The blocks of HCL itself, beside the arguments of a type.
  block.resource:
    fields:
      connection: {type: list, block: true}
      lifecycle:
        type: list
        block: true
        most: 1
        item:
          type: map
          fields:
            create_before_destroy: {type: boolean}
            destroy: {type: boolean}
            enabled: {type: boolean}
            ignore_changes: {}
            postcondition: &condition
              type: list
              block: true
              item:
                type: map
                fields: {condition: {type: boolean, required: true}, error_message: {type: text, required: true}}
            precondition: *condition
            prevent_destroy: {type: boolean}
            replace_triggered_by: {}
      provider: {}
      provisioner: {type: list, block: true}
  block.variable:
    fields:
      const: {type: boolean}
      default: {}
      deprecated: {type: text}
      description: {type: text}
      ephemeral: {type: boolean}
      nullable: {type: boolean}
      sensitive: {type: boolean}
      type: {}
      validation: *condition
  block.output:
    fields:
      depends_on: {}
      deprecated: {type: text}
      description: {type: text}
      ephemeral: {type: boolean}
      precondition: *condition
      sensitive: {type: boolean}
      value: {}

  # The entries of HOT itself.
  entry.resource:
    fields:
      condition: {}
      deletion_policy: {type: text, choices: [Delete, Retain, Snapshot, delete, retain, snapshot]}
      depends_on: {}
      description: {type: text}
      external_id: {type: text}
      metadata: {type: map}
      properties: {}
      type: {}
      update_policy: {type: map}
  entry.parameter:
    fields:
      constraints:
        type: list
        item:
          type: map
          fields:
            allowed_pattern: {type: text}
            allowed_values: {type: list}
            custom_constraint: {type: text}
            description: {}
            length: &bounds {type: map, fields: {min: {type: number}, max: {type: number}}}
            modulo: {type: map, fields: {step: {type: number}, offset: {type: number}}}
            range: *bounds
      default: {}
      description: {}
      hidden: {}
      immutable: {}
      label: {}
      schema: {}
      tags: {type: list}
      type: {}
