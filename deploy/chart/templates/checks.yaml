{{- /* What the schema could only refuse in words that help nobody. All faults are told at once. */}}
{{- $server := .Values.server }}
{{- $etcd := $server.etcd }}
{{- $agent := .Values.agent }}
{{- $faults := dict "image is required: build the Dockerfile, and push it where this cluster can pull it" (not .Values.image) }}

{{- if eq .Values.role "server" }}
{{- $secured := and $server.tlsSecret $server.accessSecret }}
{{- $faults = merge $faults (dict
  "server.tlsSecret and server.accessSecret are both required, unless server.insecure is true" (not (or $secured $server.insecure))
  "server.insecure has no use beside both server.tlsSecret and server.accessSecret; leave it out" (and $secured $server.insecure)
  "server.keySecret is required: a Secret whose key \"key\" holds 32 random bytes in base64" (not $server.keySecret)
  "server.clientCASecret needs server.tlsSecret and server.accessSecret, or even the probes would need a certificate" (and $server.clientCASecret (not $secured))
  "server.replicas above 1 needs server.etcd.endpoints, since the embedded etcd has one member" (and (gt (int $server.replicas) 1) (not $etcd.endpoints))
  "server.storage is for the embedded etcd; leave it out beside server.etcd.endpoints" (and $etcd.endpoints (compact (values $server.storage)))
  "the Secrets under server.etcd need server.etcd.endpoints" (and (not $etcd.endpoints) (or $etcd.caSecret $etcd.clientSecret $etcd.loginSecret))
  "server.etcd.caSecret and clientSecret need endpoints that begin with https://" (and (or $etcd.caSecret $etcd.clientSecret) (contains "http://" (join "," $etcd.endpoints)))
  "the values under agent need role: agent; a release runs a server or an agent" (compact (values $agent))
) }}
{{- else }}
{{- $faults = merge $faults (dict
  "agent.server is required: the host:port by which this cluster reaches the server" (not $agent.server)
  "agent.server is the pod's own address; give one by which this cluster reaches the server" (regexMatch `^((.*\.)?localhost\.?|127\.[0-9.]+|0\.0\.0\.0|\[::1?\]):` (lower $agent.server))
  "agent.credentialsSecret is required: a Secret whose key \"token\" is from mcsync cluster add --pull" (not $agent.credentialsSecret)
  "the agent needs rights: give agent.allowNamespaces, or set agent.clusterAdmin" (not (or $agent.allowNamespaces $agent.clusterAdmin))
  "agent.allowNamespaces limits nothing beside agent.clusterAdmin; leave one out" (and $agent.allowNamespaces $agent.clusterAdmin)
  "the values under server need role: server; a release runs a server or an agent" (or (ne (int $server.replicas) 1)
    (compact (concat (values (omit $server "replicas" "storage" "etcd" "service")) (values $server.storage) (values $etcd))))
) }}
{{- end }}

{{- $found := list }}
{{- range $message, $holds := $faults }}
{{- if $holds }}{{ $found = append $found $message }}{{ end }}
{{- end }}
{{- if $found }}{{ fail (join ". Also, " $found) }}{{ end }}
