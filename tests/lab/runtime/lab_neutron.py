"""An ML2 mechanism driver that binds every port and wires nothing."""

from neutron.services.trunk.drivers import base as trunk
from neutron_lib import constants
from neutron_lib.api.definitions import portbindings
from neutron_lib.plugins.ml2 import api


class TrunkDriver(trunk.DriverBase):
    is_loaded = True


class MechanismDriver(api.MechanismDriver):
    connectivity = portbindings.CONNECTIVITY_L2

    def initialize(self) -> None:
        self.trunk_driver = TrunkDriver(
            "lab", [portbindings.VIF_TYPE_OTHER], ["vlan"], can_trunk_bound_port=True
        )

    def bind_port(self, context: api.PortContext) -> None:
        context.set_binding(
            context.segments_to_bind[0][api.ID],
            portbindings.VIF_TYPE_OTHER,
            {portbindings.CAP_PORT_FILTER: True},
            status=constants.PORT_STATUS_ACTIVE,
        )
