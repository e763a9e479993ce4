#!/bin/bash
set -eu
conf=/etc/postgresql/15/main
echo "host all app __cidr__ scram-sha-256" >>"${conf}/pg_hba.conf"
printf '%s\n' "create user app password '__password__'" | su postgres -c psql
