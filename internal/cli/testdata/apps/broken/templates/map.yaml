apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Values.server.name }}
