apiVersion: v2
name: db
description: A database that makes its own certificate authority
version: 1.0.0
appVersion: "18"
