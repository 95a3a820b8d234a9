apiVersion: mcsync/v1
kind: CompositeApp
name: hello
params:
  greeting: {default: hello}
  hook: {default: false}
  password: {secret: true}
overrides:
  - {clusterSelector: speaks=french, params: {greeting: bonjour}}
apps:
  - name: web
    clusterSelector: tier=edge
    helm:
      chart: chart
      values: {greeting: "${{ params.greeting }}", password: "${{ params.password }}", hook: "${{ params.hook }}"}
