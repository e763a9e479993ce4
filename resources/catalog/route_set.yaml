title: Route set
help: All the extra routes of a router, as one Heat resource.
order: 46
icon: route
derived: true
hot: {type: "OS::Neutron::ExtraRouteSet", suffix: routes, since: ussuri}
properties:
  router:
    link: router
    required: true
    hot: {path: router, change: replace}
  routes:
    like: routes
    hot: {path: "routes[*]"}
