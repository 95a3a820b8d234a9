# A rollout that tries each revision on one site first, and undoes it if it does
# not become Ready there. The commands are in ../README.md.
apiVersion: mcsync/v1
kind: CompositeApp
name: canary
namespace: canary

params:
  version: {default: v1, description: The tag of the image}

apps:
  - name: web
    clusterSelector: "*"
    manifests: [web.yaml]
    rollout:
      # One site, and then the rest.
      steps: [1, 100%]
      # A site that is offline holds up no other, and catches up when it is back.
      offline: defer
      # Short, to suit the sandbox. Real pods need minutes.
      timeout: 20s
      onFailure: rollback

overrides:
  - patches:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          template:
            metadata:
              # The sandbox starts no containers. This has it crash the version "broken".
              annotations: "${{ params.version == 'broken' ? {'sandbox.mcsync.io/fail': 'true'} : {} }}"
            spec:
              containers: [{name: web, image: "example.com/web:${{ params.version }}"}]
