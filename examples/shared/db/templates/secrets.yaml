{{- /* The chart is rendered again for a new password, so it keeps the certificates that it finds. */}}
{{- $tls := (lookup "v1" "Secret" .Release.Namespace "db-tls").data }}
{{- if not $tls }}
{{- $ca := genCA "db" 3650 }}
{{- $server := genSignedCert "db" nil (list "db") 3650 $ca }}
{{- $tls = dict "ca.crt" (b64enc $ca.Cert) "tls.crt" (b64enc $server.Cert) "tls.key" (b64enc $server.Key) }}
{{- end }}
apiVersion: v1
kind: Secret
metadata:
  name: db-tls
type: kubernetes.io/tls
data: {{ toJson $tls }}
---
apiVersion: v1
kind: Secret
metadata:
  name: db
data:
  password: {{ .Values.password | b64enc | quote }}
