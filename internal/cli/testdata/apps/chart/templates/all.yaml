{{- if and .Values.refuse (lookup "v1" "Namespace" "" "default") }}
{{- fail "this cluster is not welcome" }}
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data:
  greeting: {{ .Values.greeting | quote }}
{{- with .Values.password }}
  url: postgres://ada:{{ . }}@db
{{- end }}
{{- if .Values.hook }}
---
apiVersion: v1
kind: Service
metadata:
  name: welcome
  annotations:
    helm.sh/hook: post-install
spec:
  ports:
    - port: 70000
{{- end }}
