apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data:
  index.html: {{ printf "%s (%s)" .Values.greeting .Values.host | quote }}
