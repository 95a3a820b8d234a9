- apiVersion: v1
  data:
    key: login throw-away
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 5ad7298472511109af572f3585d30b58d20cdbe7aa2f751ab614e5bd65a543b1
        mcsync.io/owners: jpakaogz/suite-s5wup6ie
    labels:
        emco/deployment-id: suite-s5wup6ie-db
    name: db
    namespace: stored
    uid: 06a515dd-e3ec-400a-bdeb-2036bde60d7a
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: a7d402f53e59c3fa5682f58871b35049f12bc2b0e94dc1d6b02aba97ca696ab6
        mcsync.io/owners: jpakaogz/plain-37eflnyu
    labels:
        emco/deployment-id: plain-37eflnyu-plain
    name: plain
    namespace: stored
    uid: a7754c76-43eb-45f1-a7e2-9f0712d6452c
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 1b87f0e612430433eac10b0929e4fb9ebf19d8dde84a844910fb79f7b479b1cc
        mcsync.io/owners: jpakaogz/shop-xqurfezy
    labels:
        emco/deployment-id: shop-xqurfezy-shop
    name: shop
    namespace: stored
    uid: 2caba401-a090-4e71-9e11-e4ea864d0194
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: ce3e09e3542e66cb705d86ace6e4aefdcee1d8e6c68291bde8243ad0031b13ed
        mcsync.io/owners: jpakaogz/4711
    labels:
        emco/deployment-id: 4711-theirs
    name: theirs
    namespace: stored
    uid: 5c9e5e93-a245-495e-90a3-4e5af49dbb55
- apiVersion: v1
  data:
    key: salut from lyon
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 349b1e978e77d56a39f63146991691eba9dafd3d701a8bba144b1f9aaec1a32e
        mcsync.io/owners: jpakaogz/suite-s5wup6ie
    labels:
        emco/deployment-id: suite-s5wup6ie-web
    name: web
    namespace: stored
    uid: 75789c41-96e9-4544-b869-93c6ba1abc09
- apiVersion: v1
  data:
    key: dGhyb3ctYXdheS0y
  kind: Secret
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 66ff2ca4de3128c639c0021c00887796140590dfa14103b251350385d4e1d4e8
        mcsync.io/owners: jpakaogz/shop-xqurfezy
    labels:
        emco/deployment-id: shop-xqurfezy-shop
    name: shop
    namespace: stored
    uid: 84a45a67-b216-48e7-9150-725d46673e4f
  type: Opaque
