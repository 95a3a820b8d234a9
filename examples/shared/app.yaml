# A database on the core, whose address and CA reach the edges, while the core gets the edges' addresses.
# ../../docs/outputs.md goes through it.
apiVersion: mcsync/v1
kind: CompositeApp
name: shared
namespace: shared

params:
  password: {from: db-password}

apps:
  - name: db
    clusterSelector: tier=core
    helm:
      chart: db
      values: {password: "${{ params.password }}"}
    restartOnChange: true
    outputs:
      host: {from: Service/db, value: "self.status.loadBalancer.ingress[0].ip"}
      ca: {from: Secret/db-tls, value: "self.stringData['ca.crt']"}

  # connection.yaml reads db's outputs, so web waits for db with no dependsOn.
  - name: web
    clusterSelector: tier=edge
    manifests: [web/deployment.yaml, web/service.yaml, {path: web/connection.yaml, expand: true}]
    restartOnChange: true
    outputs:
      address: {from: Service/web, value: "self.status.loadBalancer.ingress[0].ip"}

  # This is an app of its own: as a part of db it would wait for web, which waits for db.
  - name: edges
    clusterSelector: tier=core
    manifests: [{path: edges.yaml, expand: true}]
