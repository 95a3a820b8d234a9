apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}-key
  annotations: {helm.sh/hook: pre-install, helm.sh/hook-delete-policy: before-hook-creation}
stringData: {key: {{ randAlphaNum 24 | quote }}}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}-salt
  annotations: {helm.sh/hook: "pre-install,pre-upgrade,pre-rollback", helm.sh/hook-delete-policy: before-hook-creation}
stringData: {key: {{ randAlphaNum 24 | quote }}, given: {{ .Values.v | quote }}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ .Release.Name }}-hooked
  annotations: {helm.sh/hook: pre-install}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
{{- range list "pre-install" "pre-upgrade" "pre-rollback" "pre-delete" }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $.Release.Name }}-{{ . }}
  annotations: {helm.sh/hook: {{ . }}}
{{- end }}
