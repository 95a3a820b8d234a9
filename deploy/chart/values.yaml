# The chart makes no Secret and takes no secret value. A key that ends in "Secret" is
# the name of one in the release's namespace. docs/install.md shows how to make them.

# What this release runs: server or agent.
role: server

# Required: an image whose entry point is mcsync, as the Dockerfile builds it.
image: ""
imagePullSecrets: []

server:
  # More than one needs etcd.endpoints.
  replicas: 1
  # Required unless insecure. It has tls.crt and tls.key.
  tlsSecret: ""
  # Required unless insecure. It has access.yaml.
  accessSecret: ""
  # Required. It has key, the file of keys that encrypt what is stored.
  keySecret: ""
  # It has ca.crt, the authority that signs clients' certificates.
  clientCASecret: ""
  # Each of its keys is a cluster's kubeconfig. "mcsync cluster add" needs none.
  kubeconfigSecret: ""
  # It has notify.yaml, with the receivers of notices, and the files that that names.
  notifySecret: ""
  # Run without TLS or an access file. Whoever reaches the pod may then change your clusters.
  insecure: false
  # Leave the pod's user and group to OpenShift. The chart sees that by itself wherever Helm can ask
  # the cluster, so this is for "helm template".
  openShift: false

  # The embedded etcd's volume, which outlives the release.
  storage:
    # The default is 8Gi.
    size: ""
    # The default is the cluster's.
    className: ""
    # The size within which etcd is kept, up to 8Gi. The default is half of the volume, and at most 2Gi.
    quota: ""

  # An outside etcd, in place of the embedded one.
  etcd:
    endpoints: []
    # It has ca.crt.
    caSecret: ""
    # It has tls.crt and tls.key.
    clientSecret: ""
    # It has username and password.
    loginSecret: ""

  service:
    type: ClusterIP
    annotations: {}

agent:
  # Required: the server's host:port. It is spoken to with TLS.
  server: ""
  # Required. It has token, as "mcsync cluster add --pull" writes it.
  credentialsSecret: ""
  # That Secret also has ca.crt. Otherwise the image's authorities are trusted.
  serverCA: false
  # That Secret also has tls.crt and tls.key, to show the server.
  clientCertificate: false
  # Required, one or the other: admin of these namespaces, which must exist, or of the whole cluster.
  allowNamespaces: []
  clusterAdmin: false

# More flags for "mcsync serve" or "mcsync agent", such as --log-level=debug.
extraArgs: []
env: []
resources:
  requests:
    cpu: 50m
    memory: 100Mi
serviceAccountAnnotations: {}
podAnnotations: {}
nodeSelector: {}
tolerations: []
affinity: {}
