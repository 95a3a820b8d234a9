apiVersion: v1
kind: ConfigMap
metadata:
  name: edges
data:
  addresses: ${{ apps.web.clusters.map(c, c + ' ' + apps.web.clusters[c].address).join('\n') }}
