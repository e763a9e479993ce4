heat_template_version: 2018-08-31
resources:
  disks:
    type: OS::Heat::AutoScalingGroup
    properties:
      min_size: 1
      max_size: 3
      desired_capacity: 1
      resource: {type: OS::Cinder::Volume, properties: {size: 1}}
  grow:
    type: OS::Heat::ScalingPolicy
    properties:
      auto_scaling_group_id: {get_resource: disks}
      adjustment_type: change_in_capacity
      scaling_adjustment: 1
