apiVersion: mcsync/v1
kind: CompositeApp
name: shop
params:
  greeting: {default: good day}
kinds:
  - {kind: ConfigMap, ready: "self.data.greeting.startsWith('good')"}
apps:
  - name: db
    clusters: [c1, c2]
    plans:
      deploy:
        - {name: schema, apply: [schema.yaml]}
      backup:
        - name: dumps
          parallel: true
          each: {table: [orders, users]}
          steps: [{name: dump, run: [dump.yaml]}]
      mend:
        - {name: repair, run: [repair.yaml], onError: [{name: note, apply: [schema.yaml]}]}
        - {name: check, apply: [schema.yaml]}
      hang:
        - {name: gate, apply: [gate.yaml]}
  - name: web
    clusters: [c1, c2, c3]
    dependsOn: [{app: db, until: Ready}]
    rollout: {steps: [1, 2, 100%]}
    plans:
      deploy:
        - {name: page, apply: [page.yaml]}
