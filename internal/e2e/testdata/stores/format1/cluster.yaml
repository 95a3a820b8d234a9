- apiVersion: v1
  data:
    key: login throw-away
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 5ad7298472511109af572f3585d30b58d20cdbe7aa2f751ab614e5bd65a543b1
        mcsync.io/owners: szpbhnqp/suite-wkhkugzo
    labels:
        emco/deployment-id: suite-wkhkugzo-db
    name: db
    namespace: stored
    uid: 9c3444b7-195d-432c-9d10-a8849f3a4b05
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: a7d402f53e59c3fa5682f58871b35049f12bc2b0e94dc1d6b02aba97ca696ab6
        mcsync.io/owners: szpbhnqp/plain-2ixchuh7
    labels:
        emco/deployment-id: plain-2ixchuh7-plain
    name: plain
    namespace: stored
    uid: 29863280-b18b-4438-9c3d-f5e9971587cd
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 1b87f0e612430433eac10b0929e4fb9ebf19d8dde84a844910fb79f7b479b1cc
        mcsync.io/owners: szpbhnqp/shop-atdtjdjx
    labels:
        emco/deployment-id: shop-atdtjdjx-shop
    name: shop
    namespace: stored
    uid: b711ead9-3c9d-4df7-8275-f3a88a619758
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: ce3e09e3542e66cb705d86ace6e4aefdcee1d8e6c68291bde8243ad0031b13ed
        mcsync.io/owners: szpbhnqp/4711
    labels:
        emco/deployment-id: 4711-theirs
    name: theirs
    namespace: stored
    uid: 6fae9d81-bc48-4696-a2a0-3a676f3ff16d
- apiVersion: v1
  data:
    key: salut from lyon
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 349b1e978e77d56a39f63146991691eba9dafd3d701a8bba144b1f9aaec1a32e
        mcsync.io/owners: szpbhnqp/suite-wkhkugzo
    labels:
        emco/deployment-id: suite-wkhkugzo-web
    name: web
    namespace: stored
    uid: f6e0db45-01e3-4a46-8800-2515beabb31b
- apiVersion: v1
  data:
    key: dGhyb3ctYXdheS0y
  kind: Secret
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 66ff2ca4de3128c639c0021c00887796140590dfa14103b251350385d4e1d4e8
        mcsync.io/owners: szpbhnqp/shop-atdtjdjx
    labels:
        emco/deployment-id: shop-atdtjdjx-shop
    name: shop
    namespace: stored
    uid: b7c02132-fba3-4376-8688-872f9a92a087
  type: Opaque
