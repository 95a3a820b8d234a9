{{/* A StatefulSet's pods get a label with its name and 11 more characters, in 63. */}}
{{- define "mcsync.name" -}}
{{- $name := .Release.Name }}
{{- if not (hasPrefix "mcsync" $name) }}{{ $name = print "mcsync-" $name }}{{ end }}
{{- $name | replace "." "-" | trunc 52 | trimSuffix "-" }}
{{- end }}

{{- define "mcsync.labels" -}}
{app.kubernetes.io/name: mcsync, app.kubernetes.io/instance: {{ quote .Release.Name }}}
{{- end }}

{{- define "mcsync.metadata" -}}
name: {{ include "mcsync.name" . }}
namespace: {{ quote .Release.Namespace }}
labels: {{ include "mcsync.labels" . }}
{{- end }}

{{/*
A full disk stops etcd, where a full quota only refuses new revisions. So a volume that is too small for the
server's default of 2Gi gives half of itself, and keeps the rest for the write-ahead log and for defragmenting.
*/}}
{{- define "mcsync.etcdQuota" -}}
{{- if .quota }}
{{- .quota }}
{{- else if .size }}
{{- $mebibytes := dict "M" 0.9536 "Mi" 1 "G" 953.6 "Gi" 1024 "T" 953674 "Ti" 1048576 }}
{{- $half := mulf (regexFind "^[0-9.]+" .size) (get $mebibytes (regexFind "[MGT]i?$" .size)) 0.5 | int }}
{{- if lt $half 2048 }}{{ max $half 1 }}Mi{{ end }}
{{- end }}
{{- end }}

{{- define "mcsync.serverPod" -}}
{{- $server := .Values.server }}
{{- $etcd := $server.etcd }}
{{- /* Each is mounted whole, under /etc/mcsync, since a subPath would not follow its changes. */}}
{{- $secrets := dict "tls" $server.tlsSecret "access" $server.accessSecret "key" $server.keySecret "client-ca" $server.clientCASecret
  "clusters" $server.kubeconfigSecret "notify" $server.notifySecret "etcd-ca" $etcd.caSecret "etcd-client" $etcd.clientSecret }}
{{- $scheme := ternary "HTTP" "HTTPS" (empty $server.tlsSecret) -}}
metadata:
  labels: {{ include "mcsync.labels" . }}
  {{- with .Values.podAnnotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  serviceAccountName: {{ include "mcsync.name" . }}
  # The server reaches every cluster by a kubeconfig or an agent, its own too.
  automountServiceAccountToken: false
  {{- include "mcsync.pod" . | nindent 2 }}
  {{- if $etcd.endpoints }}
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
      labelSelector:
        matchLabels: {{ include "mcsync.labels" . }}
  {{- end }}
  containers:
    - name: server
      {{- include "mcsync.container" . | nindent 6 }}
      args:
        - serve
        - --listen=:9031
        - --http-listen=:9032
        - --key-file=/etc/mcsync/key/key
        {{- if $server.insecure }}
        - --insecure
        {{- end }}
        {{- if $server.tlsSecret }}
        - --tls-cert-file=/etc/mcsync/tls/tls.crt
        - --tls-key-file=/etc/mcsync/tls/tls.key
        {{- end }}
        {{- if $server.clientCASecret }}
        - --tls-client-ca-file=/etc/mcsync/client-ca/ca.crt
        {{- end }}
        {{- if $server.accessSecret }}
        - --access-file=/etc/mcsync/access/access.yaml
        {{- end }}
        {{- if $server.notifySecret }}
        - --notify-file=/etc/mcsync/notify/notify.yaml
        {{- end }}
        {{- if $server.kubeconfigSecret }}
        - --kubeconfig-dir=/etc/mcsync/clusters
        {{- end }}
        {{- if $etcd.endpoints }}
        - {{ join "," $etcd.endpoints | print "--etcd-endpoints=" | quote }}
        # The brackets are for IPv6, and do IPv4 no harm.
        - --peer-listen=[$(POD_IP)]:9034
        {{- else }}
        - --data-dir=/var/lib/mcsync
        {{- with include "mcsync.etcdQuota" $server.storage }}
        - --etcd-quota={{ . }}
        {{- end }}
        {{- end }}
        {{- if $etcd.caSecret }}
        - --etcd-ca-file=/etc/mcsync/etcd-ca/ca.crt
        {{- end }}
        {{- if $etcd.clientSecret }}
        - --etcd-cert-file=/etc/mcsync/etcd-client/tls.crt
        - --etcd-key-file=/etc/mcsync/etcd-client/tls.key
        {{- end }}
        {{- range .Values.extraArgs }}
        - {{ quote . }}
        {{- end }}
      {{- if or $etcd.endpoints .Values.env }}
      env:
        {{- if $etcd.endpoints }}
        - {name: POD_IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
        {{- end }}
        {{- with $etcd.loginSecret }}
        - {name: MCSYNC_ETCD_USERNAME, valueFrom: {secretKeyRef: {name: {{ quote . }}, key: username}}}
        - {name: MCSYNC_ETCD_PASSWORD, valueFrom: {secretKeyRef: {name: {{ quote . }}, key: password}}}
        {{- end }}
        {{- range .Values.env }}
        - {{ toJson . }}
        {{- end }}
      {{- end }}
      ports:
        - {name: grpc, containerPort: 9031}
        - {name: http, containerPort: 9032}
        {{- if $etcd.endpoints }}
        - {name: peers, containerPort: 9034}
        {{- end }}
      # /healthz answers while the store is opened or migrated, so this does not limit how long those take.
      startupProbe:
        httpGet: {path: /healthz, port: http, scheme: {{ $scheme }}}
        periodSeconds: 2
        timeoutSeconds: 2
        failureThreshold: 150
      livenessProbe:
        httpGet: {path: /healthz, port: http, scheme: {{ $scheme }}}
        timeoutSeconds: 5
        failureThreshold: 6
      readinessProbe:
        httpGet: {path: /readyz, port: http, scheme: {{ $scheme }}}
        periodSeconds: 5
        timeoutSeconds: 5
      volumeMounts:
        - {name: checkouts, mountPath: /tmp}
        {{- if not $etcd.endpoints }}
        - {name: data, mountPath: /var/lib/mcsync}
        {{- end }}
        {{- range $name, $secret := $secrets }}
        {{- if $secret }}
        - {name: {{ $name }}, mountPath: /etc/mcsync/{{ $name }}, readOnly: true}
        {{- end }}
        {{- end }}
  volumes:
    - {name: checkouts, emptyDir: {}}
    {{- range $name, $secret := $secrets }}
    {{- if $secret }}
    - name: {{ $name }}
      secret: {secretName: {{ quote $secret }}, defaultMode: 288} # 0440
    {{- end }}
    {{- end }}
{{- end }}
