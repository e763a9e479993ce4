# What `profile: NAME` in clouds.yaml stands for. The addresses and regions are those that the
# vendors gave to OpenStack's openstacksdk 0.101 (Apache License 2.0). Clouds that offer only
# Keystone 2 are left out.
auro:
  auth_url: https://api.van2.auro.io:5000/v3
  user_domain_name: Default
  project_domain_name: Default
  regions: [RegionOne]
betacloud:
  auth_url: https://api-1.betacloud.de:5000
  regions: [betacloud-1]
citycloud:
  auth_url: "https://{region_name}.citycloud.com:5000/v3/"
  regions: [Buf1, Fra1, Lon1, Sto2, Kna1, dx1, tky1]
dreamcompute:
  auth_url: https://iad2.dream.io:5000
  regions: [RegionOne]
elastx:
  auth_url: https://ops.elastx.cloud:5000/v3
  regions: [se-sto]
entercloudsuite:
  auth_url: https://api.entercloudsuite.com/
  regions: [it-mil1, nl-ams1, de-fra1]
fuga:
  auth_url: https://identity.api.fuga.io:5000
  user_domain_name: Default
  project_domain_name: Default
  regions: [cystack]
ibmcloud:
  auth_url: https://identity.open.softlayer.com
  regions: [london]
internap:
  auth_url: https://identity.api.cloud.iweb.com
  regions: [ams01, da01, nyj01, sin01, sjc01]
limestonenetworks:
  auth_url: https://auth.cloud.lstn.net:5000/v3
  regions: [us-dfw-1, us-slc]
otc:
  auth_url: "https://iam.{region_name}.otc.t-systems.com/v3"
  regions: [eu-de, eu-nl]
ovh-us:
  auth_url: https://auth.cloud.ovh.us/
  user_domain_name: Default
  project_domain_name: Default
  regions: [US-EAST-VA-1]
ovh:
  auth_url: https://auth.cloud.ovh.net/
  user_domain_name: Default
  project_domain_name: Default
  regions: [BHS, BHS1, BHS3, BHS5, DE, DE1, GRA, GRA1, GRA5, GRA7, SBG, SBG1, SBG5, UK, UK1, WAW, WAW1, SYD1, SGP1]
switchengines:
  auth_url: https://keystone.cloud.switch.ch:5000/v3
  regions: [LS, ZH]
ultimum:
  auth_url: https://console.ultimum-cloud.com:5000/
  regions: [RegionOne]
unitedstack:
  auth_url: https://identity.api.ustack.com/v3
  regions: [bj1, gd1]
vexxhost:
  profile: https://vexxhost.com
zetta:
  auth_url: https://identity.api.zetta.io/v3
  regions: [no-osl1]
