"""nova-compute with Nova's fake hypervisor, made to last across restarts."""

from nova.cmd import compute  # First, because it sets up eventlet.

# isort: split
from nova import context, objects
from nova.virt import fake


class LabDriver(fake.FakeDriver):
    capabilities = fake.FakeDriver.capabilities | {"supports_migrate_to_same_host": True}

    def init_host(self, host: str) -> None:
        """The fake keeps its guests in memory: recall them from the database."""
        super().init_host(host)
        for server in objects.InstanceList.get_by_host(
            context.get_admin_context(), host, expected_attrs=["flavor"]
        ):
            self.instances[server.uuid] = fake.FakeInstance(
                server.name, server.power_state, server.uuid
            )
            self.resources.claim(
                server.flavor.vcpus, server.flavor.memory_mb, server.flavor.root_gb
            )

    def get_host_ip_addr(self) -> str:
        return "127.0.0.1"

    # The fake's list of interfaces goes stale on delete and restart, after
    # which it refuses ports that a real hypervisor would take.
    def attach_interface(
        self, context: object, instance: object, image_meta: object, vif: object
    ) -> None:
        pass

    def detach_interface(self, context: object, instance: object, vif: object) -> None:
        pass


def main() -> object:
    fake.LabDriver = LabDriver  # Nova loads drivers from below nova.virt only.
    return compute.main()
