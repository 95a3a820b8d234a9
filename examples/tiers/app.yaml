# A database on one cluster, and front ends on the others that are of no use
# without it. The commands are in ../README.md.
apiVersion: mcsync/v1
kind: CompositeApp
name: tiers
namespace: tiers

apps:
  - name: web
    clusters: [c2, c3]
    manifests: [web.yaml]
    # db is on neither of these clusters, so each waits until it is Ready on c1.
    # An uninstall goes the other way: db stays until every front end is gone.
    dependsOn: [db]

  - name: db
    clusters: [c1]
    manifests: [db.yaml]
