{{/* What the server's pod and the agent's have in common. */}}

{{- define "mcsync.pod" -}}
# Their variables could pass for mcsync's flags.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  {{- /*
  OpenShift gives each pod a user and a group from its namespace's range, and refuses one that names others.
  Elsewhere the server needs a group that may write to its volume. The agent has no volume, and runs as its image's user.
  */}}
  {{- $openShift := or .Values.server.openShift (.Capabilities.APIVersions.Has "security.openshift.io/v1") }}
  {{- if and (eq .Values.role "server") (not $openShift) }}
  runAsUser: 65532
  runAsGroup: 65532
  fsGroup: 65532
  {{- end }}
  seccompProfile: {type: RuntimeDefault}
{{- range $key, $value := pick .Values "imagePullSecrets" "nodeSelector" "tolerations" "affinity" }}
{{- if $value }}
{{ $key }}: {{ toJson $value }}
{{- end }}
{{- end }}
{{- end }}

{{- define "mcsync.container" -}}
image: {{ quote .Values.image }}
resources: {{ toJson .Values.resources }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
{{- end }}
