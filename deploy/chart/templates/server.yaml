{{- if eq .Values.role "server" }}
{{- $server := .Values.server }}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "mcsync.metadata" . | nindent 2 }}
  {{- with .Values.serviceAccountAnnotations }}
  annotations: {{ toJson . }}
  {{- end }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "mcsync.metadata" . | nindent 2 }}
  {{- with $server.service.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  type: {{ $server.service.type }}
  selector: {{ include "mcsync.labels" . }}
  ports:
    - {name: grpc, port: 9031, targetPort: grpc, appProtocol: {{ ternary "kubernetes.io/h2c" "tls" (empty $server.tlsSecret) }}}
    - {name: http, port: 9032, targetPort: http, appProtocol: {{ ternary "http" "https" (empty $server.tlsSecret) }}}
---
apiVersion: apps/v1
kind: {{ if $server.etcd.endpoints }}Deployment{{ else }}StatefulSet{{ end }}
metadata:
  {{- include "mcsync.metadata" . | nindent 2 }}
  {{- $format := "3" }}
  annotations: {mcsync.io/store-format: {{ quote $format }}}
spec:
  replicas: {{ int $server.replicas }}
  {{- if $server.etcd.endpoints }}
  {{- $running := lookup "apps/v1" "Deployment" .Release.Namespace (include "mcsync.name" .) }}
  {{- if and $running (ne (dig "metadata" "annotations" "mcsync.io/store-format" "" $running) $format) }}
  # No new pod gets ready while a server of an older store format runs, so the old pods must not wait for that.
  strategy: {rollingUpdate: {maxUnavailable: 100%}}
  {{- end }}
  {{- end }}
  selector:
    matchLabels: {{ include "mcsync.labels" . }}
  template:
    {{- include "mcsync.serverPod" . | nindent 4 }}
  {{- if not $server.etcd.endpoints }}
  serviceName: {{ include "mcsync.name" . }}
  # With the default policy, a pod that never got ready would keep its own fix out.
  podManagementPolicy: Parallel
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        {{- with $server.storage.className }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests: {storage: {{ default "8Gi" $server.storage.size }}}
  {{- end }}
{{- if gt (int $server.replicas) 1 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "mcsync.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{ include "mcsync.labels" . }}
{{- end }}
{{- end }}
