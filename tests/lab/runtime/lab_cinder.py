"""A Cinder back end whose volumes are database records and nothing more."""

from cinder.volume import driver


class VolumeDriver(driver.VolumeDriver):
    VERSION = "1"

    def _nothing(self, *args: object, **kwargs: object) -> None:
        pass

    check_for_setup_error = _nothing
    create_volume = create_cloned_volume = create_volume_from_snapshot = _nothing
    extend_volume = delete_volume = _nothing
    create_snapshot = revert_to_snapshot = delete_snapshot = _nothing
    create_export = ensure_export = remove_export = terminate_connection = _nothing
    copy_image_to_volume = _nothing

    def clone_image(
        self,
        context: object,
        volume: object,
        image_location: object,
        image_meta: object,
        image_service: object,
    ) -> tuple[None, bool]:
        return None, True

    def retype(
        self, context: object, volume: object, new_type: object, diff: object, host: object
    ) -> bool:
        return True

    def initialize_connection(
        self, volume: object, connector: object, **kwargs: object
    ) -> dict[str, object]:
        return {"driver_volume_type": "fake", "data": {}}

    def get_volume_stats(self, refresh: bool = False) -> dict[str, object]:
        return {
            "volume_backend_name": "fake",
            "vendor_name": "labcloud",
            "driver_version": self.VERSION,
            "storage_protocol": "fake",
            "total_capacity_gb": 1_000_000,
            "free_capacity_gb": 1_000_000,
            "reserved_percentage": 0,
            "multiattach": True,
        }
