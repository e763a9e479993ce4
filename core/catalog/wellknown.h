#pragma once

#include "core/text/ids.h"

// The entries of the catalog that rules, passes and edits need to name.

namespace hearth::kinds {
inline const KindId externalNetwork{"external_network"};
inline const KindId floatingIp{"floating_ip"};
inline const KindId floatingIpAssociation{"floating_ip_association"};
inline const KindId keyPair{"key_pair"};
inline const KindId network{"network"};
inline const KindId port{"port"};
inline const KindId router{"router"};
inline const KindId routerInterface{"router_interface"};
inline const KindId securityGroup{"security_group"};
inline const KindId securityGroupRule{"security_group_rule"};
inline const KindId server{"server"};
inline const KindId subnet{"subnet"};
inline const KindId volume{"volume"};
inline const KindId volumeAttachment{"volume_attachment"};
} // namespace hearth::kinds

namespace hearth::keys {
inline const PropertyKey address{"address"};
inline const PropertyKey cidr{"cidr"};
inline const PropertyKey dhcp{"dhcp"};
inline const PropertyKey direction{"direction"};
inline const PropertyKey ethertype{"ethertype"};
inline const PropertyKey externalNetwork{"external_network"};
inline const PropertyKey flavor{"flavor"};
inline const PropertyKey floatingIp{"floating_ip"};
inline const PropertyKey gateway{"gateway"};
inline const PropertyKey group{"group"};
inline const PropertyKey ipVersion{"ip_version"};
inline const PropertyKey keyPair{"key_pair"};
inline const PropertyKey name{"name"};
inline const PropertyKey network{"network"};
inline const PropertyKey noGateway{"no_gateway"};
inline const PropertyKey pools{"pools"};
inline const PropertyKey port{"port"};
inline const PropertyKey portMax{"port_max"};
inline const PropertyKey portMin{"port_min"};
inline const PropertyKey ports{"ports"};
inline const PropertyKey protocol{"protocol"};
inline const PropertyKey publicKey{"public_key"};
inline const PropertyKey remoteCidr{"remote_cidr"};
inline const PropertyKey remoteGroup{"remote_group"};
inline const PropertyKey router{"router"};
inline const PropertyKey securityGroups{"security_groups"};
inline const PropertyKey server{"server"};
inline const PropertyKey size{"size"};
inline const PropertyKey subnet{"subnet"};
inline const PropertyKey userData{"user_data"};
inline const PropertyKey userDataFormat{"user_data_format"};
inline const PropertyKey volume{"volume"};
} // namespace hearth::keys
