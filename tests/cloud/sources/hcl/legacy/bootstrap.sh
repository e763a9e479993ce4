#!/bin/bash
echo "${HOSTNAME:-node} booted at $(date +%T)" >>/var/log/boot-times
