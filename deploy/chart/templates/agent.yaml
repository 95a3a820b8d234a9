{{- /* These are the objects of "mcsync agent --print-manifest", by the same names, less the Namespace and the Secret. */}}
{{- if eq .Values.role "agent" }}
{{- $agent := .Values.agent }}
{{- $namespace := quote .Release.Namespace }}
{{- $labels := "{app.kubernetes.io/name: mcsync-agent}" }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: mcsync-agent
  namespace: {{ $namespace }}
  labels: {{ $labels }}
  {{- with .Values.serviceAccountAnnotations }}
  annotations: {{ toJson . }}
  {{- end }}
{{- /* No namespace stands for the whole cluster. */}}
{{- range ternary (list "") (uniq $agent.allowNamespaces) $agent.clusterAdmin }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ if . }}RoleBinding{{ else }}ClusterRoleBinding{{ end }}
metadata:
  name: mcsync-agent:{{ $.Release.Namespace }}
  {{- with . }}
  namespace: {{ quote . }}
  {{- end }}
  labels: {{ $labels }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ if . }}admin{{ else }}cluster-admin{{ end }}
subjects:
  - {kind: ServiceAccount, name: mcsync-agent, namespace: {{ $namespace }}}
{{- end }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mcsync-agent
  namespace: {{ $namespace }}
  labels: {{ $labels }}
spec:
  # The server takes one agent for a cluster.
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels: {{ $labels }}
  template:
    metadata:
      labels: {{ $labels }}
      {{- with .Values.podAnnotations }}
      annotations: {{ toJson . }}
      {{- end }}
    spec:
      serviceAccountName: mcsync-agent
      {{- include "mcsync.pod" . | nindent 6 }}
      containers:
        - name: agent
          {{- include "mcsync.container" . | nindent 10 }}
          args:
            - agent
            - {{ print "--server=" $agent.server | quote }}
            - --tls
            - --token-file=/etc/mcsync/token
            {{- if $agent.serverCA }}
            - --server-ca-file=/etc/mcsync/ca.crt
            {{- end }}
            {{- if $agent.clientCertificate }}
            - --client-cert-file=/etc/mcsync/tls.crt
            - --client-key-file=/etc/mcsync/tls.key
            {{- end }}
            {{- range .Values.extraArgs }}
            - {{ quote . }}
            {{- end }}
          {{- with .Values.env }}
          env: {{ toJson . }}
          {{- end }}
          volumeMounts:
            - {name: credentials, mountPath: /etc/mcsync, readOnly: true}
      volumes:
        - name: credentials
          secret: {secretName: {{ quote $agent.credentialsSecret }}, defaultMode: 292} # 0444, for any user and group
{{- end }}
