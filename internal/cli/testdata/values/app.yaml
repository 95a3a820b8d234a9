apiVersion: mcsync/v1
kind: CompositeApp
name: shop
params:
  password: {from: db-password}
  label: {default: nightly}
apps:
  - name: db
    clusters: [c1]
    manifests: [{path: db.yaml, expand: true}]
    outputs:
      ports: {from: ConfigMap/db, value: "self.data.ports.split(',').map(p, int(p))"}
      login: {from: Secret/db, value: self.stringData.login}
      replica: {from: ConfigMap/db, value: self.data.replica}
    plans:
      backup: [{name: note, apply: [backup.yaml]}]
  - name: web
    clusters: [c1]
    manifests: [{path: web.yaml, expand: true}]
