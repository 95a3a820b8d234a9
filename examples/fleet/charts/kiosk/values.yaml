greeting: Welcome
host: localhost
replicas: 1
memory: 128Mi
