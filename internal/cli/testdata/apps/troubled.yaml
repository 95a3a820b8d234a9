apiVersion: mcsync/v1
kind: CompositeApp
name: hello
apps:
  - name: hooked
    clusters: [c1, c2]
    helm: {chart: chart, values: {hook: true}}
  - name: picky
    clusters: [c3]
    helm: {chart: chart, values: {refuse: true}}
