#!/bin/sh
echo "joining as ${NODE_NAME:-$(hostname)}" >>/var/log/join.log
