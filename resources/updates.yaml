# How Heat and the providers update each type, for arguments that the catalog has no property for.
# tests/cloud/updates.py writes this file from their schemas.
#
# update, disrupt, ...  what a change of these arguments does; any other replaces
# kept                  arguments whose removal plans nothing
# sets                  lists whose order means nothing
# defaults              values that are the same as none

OS::Aodh::Alarm:
  defaults: {enabled: 'true', repeat_actions: 'true', severity: low}
  update: [alarm_actions, alarm_queues, comparison_operator, description, enabled, evaluation_periods, insufficient_data_actions,
    insufficient_data_queues, matching_metadata, ok_actions, ok_queues, period, query, repeat_actions, severity, statistic,
    threshold]
OS::Aodh::CombinationAlarm: {}
OS::Aodh::CompositeAlarm:
  defaults: {enabled: 'true', repeat_actions: 'true', severity: low}
  update: [alarm_actions, alarm_queues, composite_rule, description, enabled, insufficient_data_actions, insufficient_data_queues,
    ok_actions, ok_queues, repeat_actions, severity]
OS::Aodh::EventAlarm:
  defaults: {enabled: 'true', event_type: '*', repeat_actions: 'true', severity: low}
  update: [alarm_actions, alarm_queues, description, enabled, event_type, insufficient_data_actions, insufficient_data_queues,
    ok_actions, ok_queues, query, repeat_actions, severity]
OS::Aodh::GnocchiAggregationByMetricsAlarm:
  defaults: {enabled: 'true', repeat_actions: 'true', severity: low}
  update: [aggregation_method, alarm_actions, alarm_queues, comparison_operator, description, enabled, evaluation_periods,
    granularity, insufficient_data_actions, insufficient_data_queues, metrics, ok_actions, ok_queues, repeat_actions,
    severity, threshold]
OS::Aodh::GnocchiAggregationByResourcesAlarm:
  defaults: {enabled: 'true', repeat_actions: 'true', severity: low}
  update: [aggregation_method, alarm_actions, alarm_queues, comparison_operator, description, enabled, evaluation_periods,
    granularity, insufficient_data_actions, insufficient_data_queues, metric, ok_actions, ok_queues, query, repeat_actions,
    resource_type, severity, threshold]
OS::Aodh::GnocchiResourcesAlarm:
  defaults: {enabled: 'true', repeat_actions: 'true', severity: low}
  update: [aggregation_method, alarm_actions, alarm_queues, comparison_operator, description, enabled, evaluation_periods,
    granularity, insufficient_data_actions, insufficient_data_queues, metric, ok_actions, ok_queues, repeat_actions, resource_id,
    resource_type, severity, threshold]
OS::Aodh::LBMemberHealthAlarm:
  defaults: {enabled: 'true', repeat_actions: 'true', severity: low}
  update: [alarm_actions, alarm_queues, autoscaling_group_id, description, enabled, insufficient_data_actions, insufficient_data_queues,
    ok_actions, ok_queues, pool, repeat_actions, severity]
OS::Barbican::CertificateContainer: {}
OS::Barbican::GenericContainer: {}
OS::Barbican::Order: {}
OS::Barbican::RSAContainer: {}
OS::Barbican::Secret:
  defaults: {secret_type: opaque}
OS::Blazar::Host: {}
OS::Blazar::Lease: {}
OS::Cinder::EncryptedVolumeType:
  defaults: {control_location: front-end}
  update: [cipher, control_location, key_size, provider]
OS::Cinder::QoSAssociation:
  update: [volume_types]
OS::Cinder::QoSSpecs:
  update: [specs]
OS::Cinder::Quota:
  update: [backup_gigabytes, backups, gigabytes, snapshots, volumes]
OS::Cinder::Volume:
  defaults: {multiattach: false}
  detach: [read_only]
  rebuild: [backup_id]
  update: [description, metadata, name, size, volume_type]
OS::Cinder::VolumeAttachment:
  detach: [mountpoint]
  update: [instance_uuid, volume_id]
OS::Cinder::VolumeType:
  defaults: {is_public: true}
  update: [description, is_public, metadata, name, projects]
OS::Designate::Domain: {}
OS::Designate::Record: {}
OS::Designate::RecordSet:
  update: [description, records, ttl]
OS::Designate::Zone:
  defaults: {type: PRIMARY}
  update: [description, email, masters, primaries, ttl]
OS::Glance::Image:
  defaults: {is_public: false, min_disk: 0, min_ram: 0, protected: false}
  update: [architecture, extra_properties, kernel_id, os_distro, owner, ramdisk_id, tags]
OS::Glance::WebImage:
  defaults: {active: true, min_disk: 0, min_ram: 0, protected: false, visibility: private}
  update: [active, architecture, extra_properties, kernel_id, members, os_distro, os_version, owner, protected, ramdisk_id,
    tags, visibility]
OS::Heat::AccessPolicy: {}
OS::Heat::CloudConfig: {}
OS::Heat::Delay:
  defaults: {jitter_multiplier: 1.0, max_jitter: 0, min_wait: 0}
  update: [actions, jitter_multiplier, max_jitter, min_wait]
OS::Heat::DeployedServer:
  defaults: {software_config_transport: POLL_SERVER_CFN}
  update: [deployment_swift_data, metadata, name, software_config_transport]
OS::Heat::HARestarter: {}
OS::Heat::MultipartMime:
  defaults: {group: 'Heat::Ungrouped'}
OS::Heat::RandomString:
  defaults: {length: 32}
OS::Heat::ScalingPolicy:
  update: [adjustment_type, cooldown, min_adjustment_step, scaling_adjustment]
OS::Heat::SoftwareComponent: {}
OS::Heat::SoftwareConfig:
  defaults: {group: 'Heat::Ungrouped'}
OS::Heat::SoftwareDeployment:
  defaults: {signal_transport: CFN_SIGNAL}
  update: [actions, config, input_values, name]
OS::Heat::SoftwareDeployments:
  defaults: {signal_transport: CFN_SIGNAL}
  update: [actions, config, input_values, name, servers]
OS::Heat::StructuredConfig:
  defaults: {group: 'Heat::Ungrouped'}
OS::Heat::StructuredDeployment:
  defaults: {input_key: get_input, input_values_validate: LAX, signal_transport: CFN_SIGNAL}
  update: [actions, config, input_values, name]
OS::Heat::StructuredDeployments:
  defaults: {input_key: get_input, input_values_validate: LAX, signal_transport: CFN_SIGNAL}
  update: [actions, config, input_values, name, servers]
OS::Heat::SwiftSignal:
  defaults: {count: 1}
OS::Heat::SwiftSignalHandle: {}
OS::Heat::UpdateWaitConditionHandle: {}
OS::Heat::Value:
  update: [type, value]
OS::Heat::WaitCondition:
  defaults: {count: 1}
  update: [count]
OS::Heat::WaitConditionHandle:
  defaults: {signal_transport: TOKEN_SIGNAL}
OS::Ironic::Port:
  update: [address, extra, is_smartnic, local_link_connection, node, physical_network, portgroup, pxe_enabled]
OS::Keystone::Domain:
  defaults: {enabled: true}
  update: [description, enabled, name]
OS::Keystone::Endpoint:
  defaults: {enabled: true}
  update: [enabled, interface, name, region, service, url]
OS::Keystone::Group:
  defaults: {domain: default}
  update: [description, domain, name, roles]
OS::Keystone::GroupRoleAssignment:
  update: [group, roles]
OS::Keystone::Project:
  defaults: {domain: default, enabled: true}
  update: [description, domain, enabled, name, tags]
OS::Keystone::Region:
  defaults: {enabled: true}
  update: [description, enabled, parent_region]
OS::Keystone::Role:
  update: [name]
OS::Keystone::Service:
  defaults: {enabled: true}
  update: [description, enabled, name, type]
OS::Keystone::User:
  defaults: {domain: default, enabled: true}
  update: [default_project, description, domain, email, enabled, groups, name, password, roles]
OS::Keystone::UserRoleAssignment:
  update: [roles, user]
OS::Magnum::Bay: {}
OS::Magnum::BayModel:
  defaults: {docker_storage_driver: devicemapper, floating_ip_enabled: true, master_lb_enabled: true, public: false, registry_enabled: false,
    server_type: vm, tls_disabled: false}
  update: [public]
OS::Magnum::Cluster:
  defaults: {create_timeout: 60, master_count: 1, node_count: 1}
  update: [create_timeout, discovery_url, master_count, node_count]
OS::Magnum::ClusterTemplate:
  defaults: {docker_storage_driver: devicemapper, floating_ip_enabled: true, master_lb_enabled: true, public: false, registry_enabled: false,
    server_type: vm, tls_disabled: false}
  update: [public]
OS::Manila::SecurityService:
  update: [description, dns_ip, domain, name, password, server, user]
OS::Manila::Share:
  defaults: {is_public: false}
  update: [access_rules, description, is_public, metadata, name]
OS::Manila::ShareNetwork:
  update: [description, name, neutron_network, neutron_subnet, nova_network, security_services]
OS::Manila::ShareType:
  defaults: {is_public: true, snapshot_support: true}
  update: [extra_specs]
OS::Mistral::CronTrigger: {}
OS::Mistral::ExternalResource:
  defaults: {always_update: false, description: Heat managed}
  update: [input]
OS::Mistral::Workflow:
  update: [description, input, output, params, tags, task_defaults, tasks, type, use_request_body_as_input]
OS::Monasca::AlarmDefinition:
  defaults: {actions_enabled: true, severity: low}
  update: [actions_enabled, alarm_actions, description, name, ok_actions, severity, undetermined_actions]
OS::Monasca::Notification:
  update: [address, name, period, type]
OS::Neutron::AddressScope:
  defaults: {ip_version: 4, shared: false}
  update: [name, shared]
OS::Neutron::ExtraRoute: {}
OS::Neutron::ExtraRouteSet:
  update: [routes]
OS::Neutron::Firewall:
  defaults: {admin_state_up: true}
  update: [admin_state_up, description, firewall_policy_id, name, shared, value_specs]
OS::Neutron::FirewallPolicy:
  defaults: {audited: false, shared: false}
  update: [audited, description, firewall_rules, name, shared]
OS::Neutron::FirewallRule:
  defaults: {action: deny, enabled: true, ip_version: '4', protocol: any, shared: false}
  update: [action, description, destination_ip_address, destination_port, enabled, ip_version, name, protocol, shared,
    source_ip_address, source_port]
OS::Neutron::FloatingIP:
  update: [dns_domain, dns_name, fixed_ip_address, port_id]
OS::Neutron::FloatingIPAssociation:
  update: [fixed_ip_address, floatingip_id, port_id]
OS::Neutron::FloatingIPPortForward:
  update: [external_port, internal_ip_address, internal_port, internal_port_number, protocol]
OS::Neutron::FlowClassifier:
  defaults: {ethertype: IPv4}
  update: [description, name]
OS::Neutron::HealthMonitor:
  defaults: {admin_state_up: true}
  update: [admin_state_up, delay, expected_codes, http_method, max_retries, timeout, url_path]
OS::Neutron::IKEPolicy:
  defaults: {auth_algorithm: sha1, encryption_algorithm: aes-128, ike_version: v1, pfs: group5, phase1_negotiation_mode: main}
  update: [auth_algorithm, description, encryption_algorithm, ike_version, lifetime, name, pfs]
OS::Neutron::IPsecPolicy:
  defaults: {auth_algorithm: sha1, encapsulation_mode: tunnel, encryption_algorithm: aes-128, pfs: group5, transform_protocol: esp}
  update: [description, name]
OS::Neutron::IPsecSiteConnection:
  defaults: {admin_state_up: true, initiator: bi-directional, mtu: 1500}
  update: [admin_state_up, description, name]
OS::Neutron::L2Gateway:
  update: [devices, name]
OS::Neutron::L2GatewayConnection: {}
OS::Neutron::LBaaS::HealthMonitor:
  defaults: {admin_state_up: true, expected_codes: '200', http_method: GET, url_path: /}
  update: [admin_state_up, delay, expected_codes, http_method, max_retries, timeout, url_path]
OS::Neutron::LBaaS::L7Policy:
  defaults: {admin_state_up: true}
  update: [action, admin_state_up, description, name, position, redirect_pool, redirect_url]
OS::Neutron::LBaaS::L7Rule:
  defaults: {admin_state_up: true, invert: false}
  update: [admin_state_up, compare_type, invert, key, type, value]
OS::Neutron::LBaaS::Listener:
  defaults: {admin_state_up: true, connection_limit: -1}
  update: [admin_state_up, connection_limit, default_pool, default_tls_container_ref, description, name, sni_container_refs]
OS::Neutron::LBaaS::LoadBalancer:
  defaults: {admin_state_up: true}
  update: [admin_state_up, description, name]
OS::Neutron::LBaaS::Pool:
  defaults: {admin_state_up: true}
  update: [admin_state_up, description, lb_algorithm, name]
OS::Neutron::LBaaS::PoolMember:
  defaults: {admin_state_up: true, weight: 1}
  update: [admin_state_up, weight]
OS::Neutron::LoadBalancer:
  update: [members, pool_id]
OS::Neutron::MeteringLabel:
  defaults: {shared: false}
OS::Neutron::MeteringRule:
  defaults: {direction: ingress, excluded: 'False'}
OS::Neutron::Net:
  defaults: {admin_state_up: true, shared: false}
  update: [admin_state_up, dhcp_agent_ids, dns_domain, name, port_security_enabled, qos_policy, shared, tags, value_specs]
OS::Neutron::NetworkGateway:
  update: [connections, devices, name]
OS::Neutron::Pool:
  defaults: {admin_state_up: true}
  update: [admin_state_up, description, lb_method, monitors]
OS::Neutron::PoolMember:
  defaults: {admin_state_up: true}
  update: [pool_id, weight]
OS::Neutron::Port:
  defaults: {admin_state_up: true, 'binding:vnic_type': normal, no_fixed_ips: false, replacement_policy: AUTO}
  disrupt: [no_fixed_ips]
  update: [admin_state_up, allowed_address_pairs, 'binding:vnic_type', device_id, device_owner, dns_name, fixed_ips, name,
    port_security_enabled, propagate_uplink_status, qos_policy, replacement_policy, security_groups, tags, value_specs]
OS::Neutron::PortChain:
  update: [description, flow_classifiers, name, port_pair_groups]
OS::Neutron::PortPair:
  update: [description, name]
OS::Neutron::ProviderNet:
  defaults: {admin_state_up: true, router_external: false, shared: true}
  update: [admin_state_up, availability_zone_hints, dns_domain, name, network_type, physical_network, port_security_enabled,
    router_external, segmentation_id, shared, tags]
OS::Neutron::QoSBandwidthLimitRule:
  defaults: {direction: egress, max_burst_kbps: 0}
  update: [direction, max_burst_kbps, max_kbps]
OS::Neutron::QoSDscpMarkingRule:
  update: [dscp_mark]
OS::Neutron::QoSMinimumBandwidthRule:
  defaults: {direction: egress}
  update: [direction, min_kbps]
OS::Neutron::QoSMinimumPacketRateRule:
  defaults: {direction: egress}
  update: [direction, min_kpps]
OS::Neutron::QoSPolicy:
  defaults: {shared: false}
  update: [description, name, shared]
OS::Neutron::Quota:
  update: [floatingip, network, port, rbac_policy, router, security_group, security_group_rule, subnet, subnetpool]
OS::Neutron::RBACPolicy:
  update: [target_tenant]
OS::Neutron::Router:
  defaults: {admin_state_up: true}
  update: [admin_state_up, availability_zone_hints, external_gateway_info, l3_agent_id, l3_agent_ids, name, tags, value_specs]
OS::Neutron::RouterGateway: {}
OS::Neutron::RouterInterface: {}
OS::Neutron::SecurityGroup:
  disrupt: [rules]
  update: [description, name]
OS::Neutron::SecurityGroupRule:
  defaults: {direction: ingress, ethertype: IPv4, protocol: tcp}
OS::Neutron::Segment:
  update: [description, name]
OS::Neutron::Subnet:
  defaults: {enable_dhcp: true, ip_version: 4}
  update: [allocation_pools, dns_nameservers, enable_dhcp, gateway_ip, host_routes, name, segment, tags, value_specs]
OS::Neutron::SubnetPool:
  defaults: {is_default: false, shared: false}
  update: [address_scope, default_prefixlen, default_quota, is_default, max_prefixlen, min_prefixlen, name, prefixes,
    tags]
OS::Neutron::TaaS::TapFlow:
  defaults: {direction: BOTH}
  update: [description, name]
OS::Neutron::TaaS::TapService:
  update: [description, name]
OS::Neutron::Trunk:
  update: [admin_state_up, description, name, sub_ports]
OS::Neutron::VPNService:
  defaults: {admin_state_up: true}
  update: [admin_state_up, description, name]
OS::Nova::Flavor:
  defaults: {disk: 0, ephemeral: 0, is_public: true, rxtx_factor: 1.0, swap: 0}
  update: [extra_specs, tenants]
OS::Nova::FloatingIP: {}
OS::Nova::FloatingIPAssociation:
  update: [floating_ip, server_id]
OS::Nova::HostAggregate:
  update: [availability_zone, hosts, metadata, name]
OS::Nova::KeyPair:
  defaults: {save_private_key: false}
OS::Nova::Quota:
  update: [cores, fixed_ips, floating_ips, injected_file_content_bytes, injected_file_path_bytes, injected_files, instances,
    key_pairs, metadata_items, ram, security_group_rules, security_groups, server_group_members, server_groups]
OS::Nova::Server:
  defaults: {flavor_update_policy: RESIZE, image_update_policy: REBUILD, software_config_transport: POLL_SERVER_CFN, user_data_format: HEAT_CFNTOOLS,
    user_data_update_policy: REPLACE}
  update: [admin_pass, deployment_swift_data, flavor, flavor_update_policy, image, image_update_policy, metadata, name,
    networks, software_config_transport, tags, user_data, user_data_update_policy]
OS::Nova::ServerGroup: {}
OS::Octavia::Flavor:
  defaults: {enabled: true}
  update: [description, enabled, name]
OS::Octavia::FlavorProfile:
  update: [flavor_data, name, provider_name]
OS::Octavia::HealthMonitor:
  defaults: {admin_state_up: true}
  update: [admin_state_up, delay, expected_codes, http_method, max_retries, timeout, url_path]
OS::Octavia::L7Policy:
  defaults: {admin_state_up: true}
  update: [action, admin_state_up, description, name, position, redirect_pool, redirect_url]
OS::Octavia::L7Rule:
  defaults: {admin_state_up: true, invert: false}
  update: [admin_state_up, compare_type, invert, key, type, value]
OS::Octavia::Listener:
  defaults: {admin_state_up: true, connection_limit: -1}
  update: [admin_state_up, allowed_cidrs, connection_limit, default_pool, default_tls_container_ref, description, name,
    sni_container_refs]
OS::Octavia::LoadBalancer:
  defaults: {admin_state_up: true}
  update: [admin_state_up, description, name]
OS::Octavia::Pool:
  defaults: {admin_state_up: true, tls_enabled: false}
  update: [admin_state_up, description, lb_algorithm, name, session_persistence, tls_enabled]
OS::Octavia::PoolMember:
  defaults: {admin_state_up: true, weight: 1}
  update: [admin_state_up, tags, weight]
OS::Octavia::Quota:
  update: [healthmonitor, listener, loadbalancer, member, pool]
OS::Sahara::Cluster: {}
OS::Sahara::ClusterTemplate:
  update: [anti_affinity, cluster_configs, default_image_id, description, hadoop_version, name, neutron_management_network,
    node_groups, plugin_name, shares]
OS::Sahara::DataSource:
  update: [credentials, description, name, type, url]
OS::Sahara::ImageRegistry:
  update: [description, tags, username]
OS::Sahara::Job:
  defaults: {is_protected: false, is_public: false}
  update: [default_execution_data, description, is_protected, is_public, name]
OS::Sahara::JobBinary:
  update: [credentials, description, name, url]
OS::Sahara::NodeGroupTemplate:
  defaults: {volumes_per_node: 0}
  update: [auto_security_group, availability_zone, description, flavor, floating_ip_pool, hadoop_version, image_id, is_proxy_gateway,
    name, node_configs, node_processes, plugin_name, security_groups, shares, use_autoconfig, volume_local_to_instance,
    volume_type, volumes_availability_zone, volumes_per_node, volumes_size]
OS::Senlin::Cluster:
  defaults: {desired_capacity: 0, max_size: -1, min_size: 0}
  update: [desired_capacity, max_size, metadata, min_size, name, policies, profile, timeout]
OS::Senlin::Node:
  update: [cluster, metadata, name, profile]
OS::Senlin::Policy:
  update: [bindings, name]
OS::Senlin::Profile:
  update: [metadata, name]
OS::Senlin::Receiver:
  defaults: {type: webhook}
OS::Swift::Container:
  defaults: {PurgeOnDelete: false}
OS::Trove::Cluster: {}
OS::Trove::Instance:
  update: [databases, flavor, name, size, users]
OS::Vitrage::Template: {}
OS::Zaqar::MistralTrigger:
  defaults: {ttl: 220367260800}
  update: [input, params, ttl, workflow_id]
OS::Zaqar::Queue:
  update: [metadata]
OS::Zaqar::SignedQueueURL: {}
OS::Zaqar::Subscription:
  defaults: {ttl: 220367260800}
  update: [options, subscriber, ttl]
OS::Zun::Container:
  update: [cpu, memory, name, networks]
local_file: {}
local_sensitive_file: {}
null_resource: {}
openstack_bgpvpn_network_associate_v2:
  kept: [project_id, region]
openstack_bgpvpn_port_associate_v2:
  kept: [advertise_fixed_ips, project_id, region]
  sets: [routes]
  update: [advertise_fixed_ips, routes]
openstack_bgpvpn_router_associate_v2:
  kept: [advertise_extra_routes, project_id, region]
  update: [advertise_extra_routes]
openstack_bgpvpn_v2:
  kept: [export_targets, import_targets, project_id, region, route_distinguishers, route_targets, type]
  sets: [export_targets, import_targets, route_distinguishers, route_targets]
  update: [export_targets, import_targets, local_pref, name, route_distinguishers, route_targets]
openstack_blockstorage_qos_association_v3:
  kept: [region]
openstack_blockstorage_qos_v3:
  kept: [region]
  update: [consumer, specs]
openstack_blockstorage_quotaset_v3:
  kept: [backup_gigabytes, backups, gigabytes, groups, per_volume_gigabytes, region, snapshots, volumes]
  update: [backup_gigabytes, backups, gigabytes, groups, per_volume_gigabytes, snapshots, volume_type_quota, volumes]
openstack_blockstorage_volume_attach_v3:
  defaults: {multipath: false}
  kept: [region]
openstack_blockstorage_volume_type_access_v3:
  kept: [region]
openstack_blockstorage_volume_type_v3:
  kept: [description, extra_specs, is_public, region]
  update: [description, extra_specs, is_public, name]
openstack_blockstorage_volume_v3:
  defaults: {enable_online_resize: false, volume_retype_policy: never}
  kept: [availability_zone, metadata, region, volume_type]
  sets: [scheduler_hints]
  update: [description, enable_online_resize, metadata, name, size, volume_retype_policy, volume_type]
openstack_compute_aggregate_v2:
  kept: [region]
  sets: [hosts]
  update: [hosts, metadata, name, zone]
openstack_compute_flavor_access_v2:
  kept: [region]
openstack_compute_flavor_v2:
  defaults: {is_public: false, rx_tx_factor: 1}
  kept: [extra_specs, flavor_id, region]
  update: [description, extra_specs]
openstack_compute_instance_v2:
  defaults: {config_drive: false, force_delete: false, power_state: active, stop_before_destroy: false}
  disrupt: [power_state]
  kept: [availability_zone, flavor_id, flavor_name, hypervisor_hostname, image_id, image_name, network, region, security_groups]
  rebuild: [personality]
  sets: [personality, scheduler_hints, security_groups, tags, vendor_options]
  update: [admin_pass, flavor_id, flavor_name, force_delete, image_id, image_name, metadata, name, security_groups, stop_before_destroy,
    tags, vendor_options]
openstack_compute_interface_attach_v2:
  kept: [fixed_ip, network_id, port_id, region]
openstack_compute_keypair_v2:
  kept: [public_key, region, user_id]
openstack_compute_quotaset_v2:
  kept: [cores, fixed_ips, floating_ips, injected_file_content_bytes, injected_file_path_bytes, injected_files, instances,
    key_pairs, metadata_items, ram, region, security_group_rules, security_groups, server_group_members, server_groups]
  update: [cores, fixed_ips, floating_ips, injected_file_content_bytes, injected_file_path_bytes, injected_files, instances,
    key_pairs, metadata_items, ram, security_group_rules, security_groups, server_group_members, server_groups]
openstack_compute_servergroup_v2:
  kept: [region, rules]
openstack_compute_volume_attach_v2:
  defaults: {multiattach: false}
  kept: [device, region]
  refuse: [device]
  sets: [vendor_options]
openstack_containerinfra_cluster_v1:
  defaults: {merge_labels: false, node_count: 1}
  kept: [create_timeout, discovery_url, docker_volume_size, fixed_network, fixed_subnet, flavor, floating_ip_enabled,
    keypair, labels, master_count, master_flavor, master_lb_enabled, name, region]
  update: [cluster_template_id, node_count]
openstack_containerinfra_clustertemplate_v1:
  defaults: {floating_ip_enabled: false, hidden: false, master_lb_enabled: false, public: false, registry_enabled: false,
    tls_disabled: false}
  kept: [cluster_distro, network_driver, region, server_type]
  update: [apiserver_port, cluster_distro, coe, dns_nameserver, docker_storage_driver, docker_volume_size, external_network_id,
    fixed_network, fixed_subnet, flavor, floating_ip_enabled, hidden, http_proxy, https_proxy, image, insecure_registry,
    keypair_id, labels, master_flavor, master_lb_enabled, name, network_driver, no_proxy, public, registry_enabled, server_type,
    tls_disabled, volume_driver]
openstack_containerinfra_nodegroup_v1:
  defaults: {merge_labels: false, node_count: 1}
  kept: [docker_volume_size, flavor_id, image_id, labels, min_node_count, region, role]
  update: [max_node_count, min_node_count, node_count]
openstack_db_configuration_v1:
  kept: [region]
openstack_db_database_v1:
  kept: [region]
openstack_db_instance_v1:
  kept: [flavor_id, region]
  update: [configuration_id, region]
openstack_db_user_v1:
  kept: [databases, region]
  refuse: [databases]
  sets: [databases]
openstack_dns_quota_v2:
  kept: [api_export_size, recordset_records, region, zone_records, zone_recordsets, zones]
  update: [api_export_size, recordset_records, zone_records, zone_recordsets, zones]
openstack_dns_recordset_v2:
  defaults: {disable_status_check: false}
  kept: [project_id, region, ttl, type]
  sets: [records]
  update: [description, disable_status_check, records, ttl]
openstack_dns_transfer_accept_v2:
  defaults: {disable_status_check: false}
  kept: [region]
openstack_dns_transfer_request_v2:
  defaults: {disable_status_check: false}
  kept: [key, region, target_project_id]
  update: [description, disable_status_check]
openstack_dns_zone_share_v2:
  kept: [project_id, region]
  refuse: [region]
openstack_dns_zone_v2:
  defaults: {disable_status_check: false}
  kept: [project_id, region, ttl, type]
  sets: [masters]
  update: [description, disable_status_check, email, masters, ttl]
openstack_fw_group_v2:
  defaults: {admin_state_up: true, shared: false}
  kept: [project_id, region, tenant_id]
  sets: [ports]
  update: [admin_state_up, description, egress_firewall_policy_id, ingress_firewall_policy_id, name, ports, shared]
openstack_fw_policy_v2:
  defaults: {audited: false, shared: false}
  kept: [project_id, region, tenant_id]
  update: [audited, description, name, rules, shared]
openstack_fw_rule_v2:
  defaults: {action: deny, enabled: true, ip_version: 4, protocol: any, shared: false}
  kept: [project_id, region, tenant_id]
  update: [action, description, destination_ip_address, destination_port, enabled, ip_version, name, protocol, shared,
    source_ip_address, source_port]
openstack_identity_application_credential_v3:
  defaults: {unrestricted: false}
  kept: [region, roles, secret]
  sets: [access_rules, roles]
openstack_identity_ec2_credential_v3:
  kept: [project_id, region, user_id]
openstack_identity_endpoint_v3:
  defaults: {interface: public}
  kept: [region]
  update: [endpoint_region, interface, name, service_id, url]
openstack_identity_group_v3:
  kept: [domain_id, region]
  update: [description, name]
openstack_identity_inherit_role_assignment_v3:
  kept: [region]
openstack_identity_limit_v3:
  kept: [domain_id, project_id, region]
  update: [description, resource_limit]
openstack_identity_project_v3:
  defaults: {enabled: true, is_domain: false}
  kept: [domain_id, parent_id, region]
  sets: [tags]
  update: [description, enabled, name, tags]
openstack_identity_registered_limit_v3:
  kept: [region]
  update: [default_limit, description, resource_name, service_id]
openstack_identity_role_assignment_v3:
  kept: [region]
openstack_identity_role_v3:
  kept: [domain_id, region]
  update: [domain_id, name]
openstack_identity_service_v3:
  defaults: {enabled: true}
  kept: [region]
  update: [description, enabled, name, type]
openstack_identity_user_membership_v3:
  kept: [region]
openstack_identity_user_v3:
  defaults: {enabled: true, ignore_change_password_upon_first_use: false, ignore_lockout_failure_attempts: false, ignore_password_expiry: false,
    multi_factor_auth_enabled: false}
  kept: [default_project_id, domain_id, region]
  update: [default_project_id, description, domain_id, enabled, extra, ignore_change_password_upon_first_use, ignore_lockout_failure_attempts,
    ignore_password_expiry, multi_factor_auth_enabled, multi_factor_auth_rule, name, password]
openstack_images_image_access_accept_v2:
  kept: [member_id, region]
  update: [status]
openstack_images_image_access_v2:
  kept: [region, status]
  update: [status]
openstack_images_image_v2:
  defaults: {decompress: false, hidden: false, image_cache_path: $HOME/.terraform/image_cache, min_disk_gb: 0, min_ram_mb: 0,
    protected: false, verify_checksum: false, visibility: private, web_download: false}
  kept: [image_id, properties, region]
  sets: [tags]
  update: [hidden, image_cache_path, image_source_password, image_source_username, min_disk_gb, min_ram_mb, name, properties,
    protected, tags, verify_checksum, visibility, web_download]
openstack_keymanager_container_v1:
  kept: [acl, region]
  sets: [secret_refs]
  update: [acl, secret_refs]
openstack_keymanager_order_v1:
  kept: [region]
openstack_keymanager_secret_v1:
  kept: [acl, algorithm, bit_length, mode, region, secret_type]
  update: [acl, metadata]
openstack_lb_flavor_v2:
  kept: [enabled, region]
  update: [description, enabled, name]
openstack_lb_flavorprofile_v2:
  kept: [region]
  update: [flavor_data, name, provider_name]
openstack_lb_l7policy_v2:
  defaults: {admin_state_up: true}
  kept: [position, redirect_http_code, region, tenant_id]
  update: [action, admin_state_up, description, name, position, redirect_http_code, redirect_pool_id, redirect_prefix,
    redirect_url]
openstack_lb_l7rule_v2:
  defaults: {admin_state_up: true, invert: false}
  kept: [region, tenant_id]
  update: [admin_state_up, compare_type, invert, key, type, value]
openstack_lb_listener_v2:
  defaults: {admin_state_up: true, hsts_include_subdomains: false, hsts_preload: false}
  kept: [alpn_protocols, connection_limit, default_pool_id, name, region, tenant_id, timeout_client_data, timeout_member_connect,
    timeout_member_data, timeout_tcp_inspect, tls_ciphers, tls_versions]
  sets: [alpn_protocols, tags, tls_versions]
  update: [admin_state_up, allowed_cidrs, alpn_protocols, client_authentication, client_ca_tls_container_ref, client_crl_container_ref,
    connection_limit, default_pool_id, default_tls_container_ref, description, hsts_include_subdomains, hsts_max_age,
    hsts_preload, insert_headers, name, sni_container_refs, tags, timeout_client_data, timeout_member_connect, timeout_member_data,
    timeout_tcp_inspect, tls_ciphers, tls_versions]
openstack_lb_loadbalancer_v2:
  defaults: {admin_state_up: true}
  kept: [flavor_id, loadbalancer_provider, region, security_group_ids, tenant_id, vip_address, vip_network_id, vip_port_id,
    vip_subnet_id]
  sets: [security_group_ids, tags]
  update: [admin_state_up, description, name, security_group_ids, tags, vip_qos_policy_id]
openstack_lb_member_v2:
  defaults: {admin_state_up: true, backup: false}
  kept: [region, tenant_id, weight]
  sets: [tags]
  update: [admin_state_up, backup, monitor_address, monitor_port, name, tags, weight]
openstack_lb_members_v2:
  kept: [region]
  sets: [member]
  update: [member]
openstack_lb_monitor_v2:
  defaults: {admin_state_up: true}
  kept: [expected_codes, http_method, max_retries_down, region, tenant_id, url_path]
  update: [admin_state_up, delay, domain_name, expected_codes, http_method, http_version, max_retries, max_retries_down,
    name, timeout, url_path]
openstack_lb_pool_v2:
  defaults: {admin_state_up: true, tls_enabled: false}
  kept: [alpn_protocols, region, tenant_id, tls_ciphers, tls_versions]
  sets: [alpn_protocols, tags, tls_versions]
  update: [admin_state_up, alpn_protocols, ca_tls_container_ref, crl_container_ref, description, lb_method, name, persistence,
    tags, tls_ciphers, tls_container_ref, tls_enabled, tls_versions]
openstack_lb_quota_v2:
  kept: [health_monitor, l7_policy, l7_rule, listener, loadbalancer, member, pool, region]
  update: [health_monitor, l7_policy, l7_rule, listener, loadbalancer, member, pool]
openstack_networking_address_group_v2:
  kept: [project_id, region]
  sets: [addresses]
  update: [addresses, description, name]
openstack_networking_addressscope_v2:
  defaults: {ip_version: 4}
  kept: [project_id, region, shared]
  update: [name, shared]
openstack_networking_bgp_peer_v2:
  defaults: {auth_type: none}
  kept: [region, tenant_id]
  update: [name, password]
openstack_networking_bgp_speaker_v2:
  defaults: {ip_version: 4}
  kept: [advertise_floating_ip_host_routes, advertise_tenant_networks, region, tenant_id]
  sets: [networks, peers]
  update: [advertise_floating_ip_host_routes, advertise_tenant_networks, name, networks, peers]
openstack_networking_floatingip_associate_v2:
  kept: [fixed_ip, region]
  update: [fixed_ip, port_id]
openstack_networking_floatingip_v2:
  ignore: [subnet_id]
  kept: [address, dns_domain, dns_name, fixed_ip, port_id, region, subnet_id, tenant_id]
  sets: [tags]
  update: [description, fixed_ip, port_id, subnet_ids, tags]
openstack_networking_network_v2:
  kept: [admin_state_up, availability_zone_hints, dns_domain, external, mtu, port_security_enabled, qos_policy_id, region,
    segments, shared, tenant_id, transparent_vlan]
  sets: [availability_zone_hints, segments, tags]
  update: [admin_state_up, description, dns_domain, external, mtu, name, port_security_enabled, qos_policy_id, segments,
    shared, tags]
openstack_networking_port_secgroup_associate_v2:
  defaults: {enforce: false}
  kept: [region]
  sets: [security_group_ids]
  update: [enforce, security_group_ids]
openstack_networking_port_v2:
  defaults: {no_fixed_ip: false, no_security_groups: false}
  disrupt: [no_fixed_ip]
  kept: [admin_state_up, binding, device_id, device_owner, dns_name, mac_address, port_security_enabled, qos_policy_id,
    region, tenant_id]
  sets: [allowed_address_pairs, extra_dhcp_option, security_group_ids, tags]
  update: [admin_state_up, allowed_address_pairs, binding, description, dns_name, extra_dhcp_option, fixed_ip, name, no_security_groups,
    port_security_enabled, qos_policy_id, security_group_ids, tags]
openstack_networking_portforwarding_v2:
  kept: [region]
  update: [description, external_port, internal_ip_address, internal_port, internal_port_id, protocol]
openstack_networking_qos_bandwidth_limit_rule_v2:
  defaults: {direction: egress}
  kept: [region]
  update: [direction, max_burst_kbps, max_kbps]
openstack_networking_qos_dscp_marking_rule_v2:
  kept: [region]
  update: [dscp_mark]
openstack_networking_qos_minimum_bandwidth_rule_v2:
  defaults: {direction: egress}
  kept: [region]
  update: [direction, min_kbps]
openstack_networking_qos_policy_v2:
  defaults: {is_default: false, shared: false}
  kept: [project_id, region]
  sets: [tags]
  update: [description, is_default, name, shared, tags]
openstack_networking_quota_v2:
  kept: [floatingip, network, port, rbac_policy, region, router, security_group, security_group_rule, subnet, subnetpool]
  update: [floatingip, network, port, rbac_policy, router, security_group, security_group_rule, subnet, subnetpool]
openstack_networking_rbac_policy_v2:
  kept: [region]
  update: [target_tenant]
openstack_networking_router_interface_v2:
  defaults: {force_destroy: false}
  kept: [port_id, region, subnet_id]
  update: [force_destroy]
openstack_networking_router_route_v2:
  kept: [region]
openstack_networking_router_routes_v2:
  kept: [region]
  sets: [routes]
  update: [routes]
openstack_networking_router_v2:
  kept: [admin_state_up, availability_zone_hints, distributed, enable_snat, external_fixed_ip, external_network_id, external_qos_policy_id,
    region, tenant_id]
  sets: [tags, vendor_options]
  update: [admin_state_up, description, enable_snat, external_fixed_ip, external_network_id, external_qos_policy_id, external_subnet_ids,
    name, tags, vendor_options]
openstack_networking_secgroup_rule_v2:
  kept: [region, remote_address_group_id, remote_group_id, remote_ip_prefix, tenant_id]
openstack_networking_secgroup_v2:
  defaults: {delete_default_rules: false}
  kept: [description, region, stateful, tenant_id]
  sets: [tags]
  update: [description, name, stateful, tags]
openstack_networking_segment_v2:
  kept: [region, segmentation_id]
  update: [description, name, segmentation_id]
openstack_networking_subnet_route_v2:
  kept: [region]
openstack_networking_subnet_v2:
  defaults: {dns_publish_fixed_ip: false, enable_dhcp: true, ip_version: 4, no_gateway: false}
  kept: [allocation_pool, cidr, gateway_ip, ipv6_address_mode, ipv6_ra_mode, region, service_types, tenant_id]
  sets: [allocation_pool, tags]
  update: [allocation_pool, description, dns_nameservers, dns_publish_fixed_ip, enable_dhcp, gateway_ip, name, no_gateway,
    segment_id, service_types, tags]
openstack_networking_subnetpool_v2:
  defaults: {is_default: false, shared: false}
  kept: [default_prefixlen, ip_version, max_prefixlen, min_prefixlen, project_id, region]
  sets: [tags]
  update: [address_scope_id, default_prefixlen, default_quota, description, ip_version, is_default, max_prefixlen, min_prefixlen,
    name, prefixes, shared, tags]
openstack_networking_trunk_v2:
  defaults: {admin_state_up: false}
  kept: [region, tenant_id]
  sets: [sub_port, tags]
  update: [admin_state_up, description, name, sub_port, tags]
openstack_objectstorage_account_v1:
  kept: [project_id, region]
  update: [metadata]
openstack_objectstorage_container_v1:
  defaults: {force_destroy: false, versioning: false}
  kept: [region, storage_class, storage_policy]
  sets: [versioning_legacy]
  update: [container_read, container_sync_key, container_sync_to, container_write, content_type, force_destroy, metadata,
    name, versioning, versioning_legacy]
openstack_objectstorage_object_v1:
  defaults: {detect_content_type: false}
  kept: [content_disposition, content_encoding, content_type, delete_at, etag, object_manifest, region]
  update: [content, content_disposition, content_encoding, content_type, copy_from, delete_after, delete_at, detect_content_type,
    etag, metadata, object_manifest, source]
openstack_objectstorage_tempurl_v1:
  defaults: {method: get, regenerate: false}
  kept: [region]
openstack_orchestration_stack_v1:
  kept: [capabilities, creation_time, description, disable_rollback, notification_topics, outputs, region, status, status_reason,
    tags, template_description, timeout, updated_time]
  update: [capabilities, description, disable_rollback, environment_opts, name, notification_topics, outputs, parameters,
    status, status_reason, tags, template_description, template_opts, timeout, updated_time]
openstack_sharedfilesystem_securityservice_v2:
  kept: [region]
  update: [description, dns_ip, domain, name, ou, password, server, type, user]
openstack_sharedfilesystem_share_access_v2:
  kept: [region]
openstack_sharedfilesystem_share_v2:
  defaults: {is_public: false}
  kept: [availability_zone, region, share_network_id, share_type]
  update: [description, is_public, metadata, name, size]
openstack_sharedfilesystem_sharenetwork_v2:
  kept: [region]
  sets: [security_service_ids]
  update: [description, name, neutron_net_id, neutron_subnet_id, security_service_ids]
openstack_taas_tap_mirror_v2:
  kept: [region, tenant_id]
  update: [description, name]
openstack_vpnaas_endpoint_group_v2:
  kept: [region, tenant_id, type]
  sets: [endpoints]
  update: [description, name]
openstack_vpnaas_ike_policy_v2:
  defaults: {auth_algorithm: sha1, encryption_algorithm: aes-128, ike_version: v1, pfs: group5, phase1_negotiation_mode: main}
  kept: [lifetime, region, tenant_id]
  sets: [lifetime]
  update: [auth_algorithm, description, encryption_algorithm, ike_version, lifetime, name, pfs, phase1_negotiation_mode]
openstack_vpnaas_ipsec_policy_v2:
  kept: [auth_algorithm, encapsulation_mode, encryption_algorithm, lifetime, pfs, region, tenant_id, transform_protocol]
  sets: [lifetime]
  update: [auth_algorithm, description, encapsulation_mode, encryption_algorithm, lifetime, name, pfs, transform_protocol]
openstack_vpnaas_service_v2:
  defaults: {admin_state_up: true}
  kept: [region, tenant_id]
  update: [admin_state_up, description, name]
openstack_vpnaas_site_connection_v2:
  defaults: {admin_state_up: true}
  kept: [dpd, initiator, mtu, region, tenant_id]
  sets: [dpd]
  update: [admin_state_up, description, dpd, initiator, local_ep_group_id, local_id, mtu, name, peer_address, peer_cidrs,
    peer_ep_group_id, peer_id, psk]
random_id: {}
random_integer: {}
random_password: {}
random_pet: {}
random_string: {}
random_uuid: {}
terraform_data:
  update: [input]
tls_private_key: {}
