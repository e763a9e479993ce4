heat_template_version: 2018-08-31
parameters:
  network: {type: string}
  token: {type: string, hidden: true}
resources:
  server:
    type: OS::Nova::Server
    properties:
      image: debian-12
      flavor: m1.tiny
      networks: [{network: {get_param: network}}]
      metadata: {admin_password: written-out}
      user_data:
        str_replace:
          template: "#!/bin/sh\njoin TOKEN\n"
          params: {TOKEN: {get_param: token}}
