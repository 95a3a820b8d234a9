{{- $ca := genCA "db" 3650 }}
{{- $server := genSignedCert "db" nil (list "db") 3650 $ca }}
apiVersion: v1
kind: Secret
metadata:
  name: db-tls
type: kubernetes.io/tls
data:
  ca.crt: {{ $ca.Cert | b64enc }}
  tls.crt: {{ $server.Cert | b64enc }}
  tls.key: {{ $server.Key | b64enc }}
---
apiVersion: v1
kind: Secret
metadata:
  name: db
data:
  password: {{ .Values.password | b64enc | quote }}
