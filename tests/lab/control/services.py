"""Which daemons make up the lab, how each is started and how its health is judged."""

import http.client
import signal
import socket
from collections.abc import Callable

import amqp

from . import ovn, state
from .process import Service, Word
from .state import DATA, ETC, port

PYTHON = "/usr/bin/python3"
LAUNCH = state.SOURCE / "runtime" / "launch.py"


def openstack_command(name: str, target: str, *arguments: Word) -> list[Word]:
    """The command line of an OpenStack program; `target` is its module:function."""
    project, _, role = name.partition("-")
    configs = [project]
    if project == "nova":
        configs.append(name if role in state.COMPUTE_HOSTS else "nova-control")
    options = [f"--config-file={ETC}/{config}.conf" for config in configs]
    return [PYTHON, LAUNCH, name, target, *options, *arguments]


def _accepts(listener: str) -> Callable[[], bool]:
    def probe() -> bool:
        with socket.socket() as connection:
            return connection.connect_ex(("127.0.0.1", port(listener))) == 0

    return probe


def _answers_http(listener: str) -> Callable[[], bool]:
    def probe() -> bool:
        connection = http.client.HTTPConnection("127.0.0.1", port(listener), timeout=5)
        try:
            connection.request("GET", "/")
            return connection.getresponse().status < 400
        except (OSError, http.client.HTTPException):
            return False
        finally:
            connection.close()

    return probe


def _consumes(queue: str) -> Callable[[], bool]:
    """A daemon without a port is ready once it takes messages from its queue."""

    def probe() -> bool:
        try:
            with amqp.Connection(
                f"127.0.0.1:{port('rabbitmq')}",
                "lab",
                state.secret("rabbitmq"),
                read_timeout=5,
                write_timeout=5,
            ) as connection:
                return bool(connection.channel().queue_declare(queue, passive=True).consumer_count)
        except (OSError, amqp.AMQPError):
            return False

    return probe


def _api(name: str, listener: str, target: str) -> Service:
    return Service(name, openstack_command(name, target), _answers_http(listener), port(listener))


def _wsgi_api(name: str, listener: str, factory: str) -> Service:
    """An API that comes as a WSGI application without a server."""
    service = _api(name, listener, factory)
    service.env = {"LABCLOUD_WSGI_PORT": str(service.port)}
    return service


def _worker(name: str, queue: str, target: str) -> Service:
    return Service(name, openstack_command(name, target), _consumes(queue))


def backing() -> list[Service]:
    erlang = {"ERL_EPMD_ADDRESS": "127.0.0.1", "ERL_EPMD_PORT": str(port("epmd"))}
    return [
        Service(
            "mariadb",
            ["mariadbd", f"--defaults-file={ETC}/mariadb.cnf"],
            _accepts("mariadb"),
            port("mariadb"),
            stop_signal=signal.SIGTERM,
        ),
        Service(
            "memcached",
            [
                "memcached",
                "-l",
                "127.0.0.1",
                "-p",
                port("memcached"),
                "-U",
                "0",
                "-t",
                "1",
                "-u",
                state.USER,
            ],
            _accepts("memcached"),
            port("memcached"),
        ),
        # Started here, or Erlang would start one that detaches and outlives the lab.
        Service("epmd", ["epmd"], _accepts("epmd"), port("epmd"), erlang),
    ]


def broker() -> Service:
    return Service(
        "rabbitmq",
        ["/usr/lib/rabbitmq/bin/rabbitmq-server"],
        _accepts("rabbitmq"),
        port("rabbitmq"),
        {
            "ERL_EPMD_ADDRESS": "127.0.0.1",
            "ERL_EPMD_PORT": str(port("epmd")),
            "RABBITMQ_NODENAME": "lab@localhost",
            "RABBITMQ_DIST_PORT": str(port("erlang")),
            "RABBITMQ_CONF_ENV_FILE": "/dev/null",
            "RABBITMQ_CONFIG_FILE": str(ETC / "rabbitmq.conf"),
            "RABBITMQ_ADVANCED_CONFIG_FILE": str(ETC / "rabbitmq-advanced.config"),
            "RABBITMQ_ENABLED_PLUGINS_FILE": str(DATA / "rabbitmq" / "plugins"),
            "RABBITMQ_MNESIA_BASE": str(DATA / "rabbitmq"),
            "RABBITMQ_LOG_BASE": str(state.LOG),
            "RABBITMQ_LOGS": "-",
            "RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS": (
                "+sbwt none +sbwtdcpu none +sbwtdio none -start_epmd false "
                "-kernel inet_dist_use_interface {127,0,0,1}"
            ),
        },
        signal.SIGTERM,
    )


def identity() -> list[Service]:
    return [
        _wsgi_api("keystone", "keystone", "keystone.server.wsgi:initialize_public_application"),
        _wsgi_api("placement", "placement", "placement.wsgi:init_application"),
    ]


def control_plane() -> list[Service]:
    return [
        _api("glance-api", "glance", "glance.cmd.api:main"),
        _api("neutron-server", "neutron", "lab_neutron_server:main"),
        _api("nova-api", "nova", "nova.cmd.api_os_compute:main"),
        _worker("nova-conductor", "conductor", "nova.cmd.conductor:main"),
        _worker("nova-scheduler", "scheduler", "nova.cmd.scheduler:main"),
        _api("cinder-api", "cinder", "cinder.cmd.api:main"),
        _worker("cinder-scheduler", "cinder-scheduler", "cinder.cmd.scheduler:main"),
        _api("heat-api", "heat", "heat.cmd.api:main"),
        _api("heat-api-cfn", "heat_cfn", "heat.cmd.api_cfn:main"),
        _worker("heat-engine", "engine", "lab_heat:main"),
        _wsgi_api("octavia-api", "octavia", "lab_octavia:application"),
        _worker("octavia-worker", "octavia_provisioning_v2", "octavia.cmd.octavia_worker:main"),
        _api("designate-api", "designate", "designate.cmd.api:main"),
        _worker("designate-central", "central", "designate.cmd.central:main"),
        _worker("designate-worker", "worker", "designate.cmd.worker:main"),
        Service(
            "designate-mdns",
            openstack_command("designate-mdns", "designate.cmd.mdns:main"),
            _accepts("mdns"),
            port("mdns"),
        ),
        *(_extra_services() if state.has_extras() else []),
    ]


def _extra_services() -> list[Service]:
    return [
        _wsgi_api("barbican-api", "barbican", "lab_barbican:application"),
        _wsgi_api("aodh-api", "aodh", "lab_aodh:application"),
        _api("manila-api", "manila", "manila.cmd.api:main"),
        _worker("manila-scheduler", "manila-scheduler", "manila.cmd.scheduler:main"),
        _worker("manila-share", "manila-share.lab@plain", "manila.cmd.share:main"),
    ]


def back_ends() -> list[Service]:
    """Started last: a scheduler that misses a back end's report waits a minute for the next."""
    return [
        _worker("cinder-volume", "cinder-volume.lab@fake", "cinder.cmd.volume:main"),
        *(
            _worker(f"nova-{host}", f"compute.{host}", "lab_nova:main")
            for host in state.COMPUTE_HOSTS
        ),
    ]


def everything() -> list[Service]:
    """All services, in the order of their start."""
    return [*backing(), *ovn.services(), broker(), *identity(), *control_plane(), *back_ends()]
