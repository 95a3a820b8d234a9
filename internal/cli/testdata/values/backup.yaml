apiVersion: v1
kind: ConfigMap
metadata: {name: "backup-${{ params.label }}"}
