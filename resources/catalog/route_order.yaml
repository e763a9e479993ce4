title: Route order
help: Makes nothing. Heat deletes a router's old routes only after this, and so never changes two at once.
order: 48
icon: route
derived: true
hot: {type: "OS::Heat::None", suffix: routed}
properties:
  router:
    link: router
    required: true
