apiVersion: v2
name: mcsync
description: An mcsync server, or the agent of one cluster
type: application
version: 0.1.0
