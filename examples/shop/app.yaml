# A shop in three parts: the database on one cluster, the API on two, and the
# web front on all three.
#
#   mcsync sandbox
#   mcsync apply -f examples/shop/app.yaml
apiVersion: mcsync/v1
kind: CompositeApp
name: shop
apps:
  # Each app lists the namespace, since it may be the only one on a cluster.
  - name: db
    clusters: [c1]
    manifests: [namespace.yaml, db/]
  - name: api
    clusters: [c1, c2]
    manifests: [namespace.yaml, api/]
  - name: web
    clusters: [c1, c2, c3]
    manifests: [namespace.yaml, web/]
