apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}-token
stringData: {key: {{ randAlphaNum 24 | quote }}}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}-password
data:
  key: {{ (lookup "v1" "Secret" .Release.Namespace (print .Release.Name "-password")).data | default dict | dig "key" (randAlphaNum 24 | b64enc) }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-settings
data: {login: {{ .Values.password | quote }}, size: {{ .Values.size | quote }}, v: {{ .Values.v | quote }}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ .Release.Name }}-data
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  selector: {matchLabels: {app: {{ .Release.Name }}}}
  template:
    metadata:
      labels: {app: {{ .Release.Name }}}
      annotations: {drawn: {{ randAlphaNum 8 | quote }}}
    spec:
      containers: [{name: main, image: "example.com/app:1", env: [{name: P, value: {{ .Values.password | quote }}}]}]
